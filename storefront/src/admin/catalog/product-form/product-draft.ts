import type { StaffProduct, StaffVariant } from '@vitrina/shared/catalog/staff-views'
import { tidyTags } from '@vitrina/shared/catalog/tags'
import {
  fitsField,
  inEachField,
  variantValues,
  type VariantField,
  type VariantFieldName,
} from '@vitrina/shared/catalog/variant-fields'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import { plainText } from '@vitrina/shared/platform/rich-text'
import { inEachSearchText, type SearchText } from '@vitrina/shared/platform/search-texts'

export type PhotoDraft = StaffProduct['images'][number]

export type VariantDraft = Record<VariantFieldName, string> & {
  /** Missing until it is saved. */
  id?: string
  optionValues: string[]
  /** Its values of the options that were taken off. */
  formerValues?: string[]
  stock: string
  isTracked: boolean
  /** The stock that the person was last shown. Null when untracked. */
  seen: number | null
}

/** A product as it is typed in the form. */
export type ProductDraft = Record<SearchText, Record<Locale, string>> & {
  slug: string
  name: Record<Locale, string>
  description: Record<Locale, string>
  category: string
  tags: string[]
  /** What is in the tags' box and not yet confirmed. It is saved too. */
  typedTag: string
  images: PhotoDraft[]
  options: string[]
  variants: VariantDraft[]
  /** Variants taken out, which come back as they were if their values are chosen again. */
  dropped: VariantDraft[]
  visible: boolean
  featured: boolean
  pickupOnly: boolean
  lowStock: string
}

export const FLAGS = ['visible', 'featured', 'pickupOnly'] as const

export type EditDraft = (change: (draft: ProductDraft) => Partial<ProductDraft>) => void

/** Translated problems, by the paths that the API uses. */
export type Problems = Partial<Record<string, string>>

export type SectionProps = { draft: ProductDraft; edit: EditDraft; problems: Problems }

export const BLANK_FIELDS = inEachField(() => '')

export const BLANK_VARIANT: VariantDraft = {
  optionValues: [],
  ...BLANK_FIELDS,
  stock: '',
  isTracked: true,
  seen: 0,
}

const WHOLE = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/

function asTyped({ kind }: VariantField, value: string | number | null): string {
  return kind === 'money' && typeof value === 'number' ? toPesos(value) : String(value ?? '')
}

/** Undefined for what the field can't hold. */
export function readTyped(field: VariantField, typed: string): string | number | null | undefined {
  const { kind, max, isRequired } = field
  const text = typed.trim()
  if (!text) return isRequired ? 0 : null
  if (kind === 'text') return text.length <= max ? text : undefined
  const number =
    kind === 'money' ? parsePesos(text) : WHOLE.test(text) && Number(text.replaceAll(',', ''))
  return fitsField(number, field) ? number : undefined
}

function variantDraft(variant: StaffVariant): VariantDraft {
  const values = variantValues(variant)
  return {
    id: variant.id,
    optionValues: variant.optionValues,
    ...inEachField((field) => asTyped(field, values[field.name])),
    stock: String(variant.stock ?? ''),
    isTracked: variant.stock !== null,
    seen: variant.stock,
  }
}

export function draftOf(product: StaffProduct | undefined): ProductDraft {
  return {
    name: inEachLocale((locale) => product?.name[locale] ?? ''),
    description: inEachLocale((locale) => plainText(product?.description[locale])),
    slug: product?.slug ?? '',
    ...inEachSearchText((text) => inEachLocale((locale) => product?.[text]?.[locale] ?? '')),
    category: product?.category ?? '',
    tags: product?.tags ?? [],
    typedTag: '',
    images: product?.images ?? [],
    options: product?.options ?? [],
    variants: product?.variants.map(variantDraft) ?? [BLANK_VARIANT],
    dropped: [],
    visible: product?.visible ?? true,
    featured: product?.featured ?? false,
    pickupOnly: product?.pickupOnly ?? false,
    lowStock: String(product?.lowStock ?? ''),
  }
}

export function tagsOf({ tags, typedTag }: Pick<ProductDraft, 'tags' | 'typedTag'>): string[] {
  return tidyTags([...tags, typedTag])
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

/** Gives a function that reads a part of the draft, or undefined if that part is as it was. */
export function changedParts<Draft>(
  draft: Draft,
  before: Draft,
): <Part>(of: (side: Draft) => Part) => Part | undefined {
  return (of) => (isSame(of(draft), of(before)) ? undefined : of(draft))
}
