import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { plainText } from '@vitrina/shared/content/rich-text'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { toPesos } from '@vitrina/shared/money/pesos'

export type PhotoDraft = StaffProduct['images'][number]

export type VariantDraft = {
  /** Missing until it is saved. */
  id?: string
  optionValues: string[]
  /** Its values of the options that were taken off. */
  formerValues?: string[]
  price: string
  compareAtPrice: string
  sku: string
  stock: string
  isTracked: boolean
  /** The stock that the person was last shown. Null when untracked. */
  seen: number | null
}

/** A product as it is typed in the form. */
export type ProductDraft = {
  name: Record<Locale, string>
  description: Record<Locale, string>
  category: string
  images: PhotoDraft[]
  options: string[]
  variants: VariantDraft[]
  /** Variants taken out, which come back as they were if their values are chosen again. */
  dropped: VariantDraft[]
  visible: boolean
  featured: boolean
}

export type EditDraft = (change: (draft: ProductDraft) => Partial<ProductDraft>) => void

/** Translated problems, by the paths that the API uses. */
export type Problems = Partial<Record<string, string>>

export type SectionProps = { draft: ProductDraft; edit: EditDraft; problems: Problems }

export const BLANK_VARIANT: VariantDraft = {
  optionValues: [],
  price: '',
  compareAtPrice: '',
  sku: '',
  stock: '',
  isTracked: true,
  seen: 0,
}

function variantDraft(variant: StaffProduct['variants'][number]): VariantDraft {
  return {
    id: variant.id,
    optionValues: variant.optionValues,
    price: toPesos(variant.price),
    compareAtPrice: variant.compareAtPrice === null ? '' : toPesos(variant.compareAtPrice),
    sku: variant.sku ?? '',
    stock: String(variant.stock ?? ''),
    isTracked: variant.stock !== null,
    seen: variant.stock,
  }
}

export function draftOf(product: StaffProduct | undefined): ProductDraft {
  return {
    name: inEachLocale((locale) => product?.name[locale] ?? ''),
    description: inEachLocale((locale) => plainText(product?.description[locale])),
    category: product?.category ?? '',
    images: product?.images ?? [],
    options: product?.options ?? [],
    variants: product?.variants.map(variantDraft) ?? [BLANK_VARIANT],
    dropped: [],
    visible: product?.visible ?? true,
    featured: product?.featured ?? false,
  }
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}
