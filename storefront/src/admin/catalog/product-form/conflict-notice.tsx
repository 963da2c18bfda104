import { chakra } from '@chakra-ui/react'
import type { StaffProduct, StaffVariant } from '@vitrina/shared/catalog/staff-views'
import {
  VARIANT_FIELDS,
  variantValues,
  type VariantValues,
} from '@vitrina/shared/catalog/variant-fields'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { SEARCH_TEXTS } from '@vitrina/shared/platform/search-texts'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT, type Translate } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { variantName, type Choices } from './choices'
import { draftOf, FLAGS, isSame } from './product-draft'

/** The product as the form had it, and as someone else then saved it. */
export type Conflict = { before: StaffProduct; after: StaffProduct }

export type Fact = { key: string; label: string; text: string; value?: unknown }

type Writers = { t: Translate; money: (centavos: number) => string }

/** Past the price and the SKU, it names only what differs from `other`. */
function describeVariant(
  variant: StaffVariant,
  other: StaffVariant | undefined,
  { t, money }: Writers,
): string {
  const { price, compareAtPrice, sku, ...rest } = variantValues(variant)
  const others: Partial<VariantValues> = rest
  const labelled = VARIANT_FIELDS.map(({ name, kind, label, unit }) => {
    const value = others[name]
    if (value === undefined || value === (other?.[name] ?? null)) return null
    if (value === null) return t('variant.cleared', { field: t(label) })
    if (kind === 'money') return `${t(label)} ${money(Number(value))}`
    return [t(label), value, unit].join(' ').trim()
  })
  const sale = compareAtPrice && `${t('common.priceBefore')} ${money(compareAtPrice)}`
  return [money(price), sale, sku, ...labelled].filter(Boolean).join(' · ')
}

function factsOf(
  product: StaffProduct,
  other: StaffProduct,
  choices: Choices,
  { t, money }: Writers,
): Fact[] {
  const draft = draftOf(product)
  const texts = (['name', 'description'] as const).flatMap((field) =>
    LOCALES.map((locale) => ({
      key: `${field}.${locale}`,
      label: t(`productForm.${field}.${locale}`),
      text: draft[field][locale],
    })),
  )
  const searchTexts = SEARCH_TEXTS.flatMap((field) =>
    LOCALES.map((locale) => ({
      key: `${field}.${locale}`,
      label: t(`addresses.${field}.${locale}`),
      text: draft[field][locale],
    })),
  )
  const flags = FLAGS.map((flag) => ({
    key: flag,
    label: t(`productForm.${flag}`),
    text: t(draft[flag] ? 'productForm.conflict.yes' : 'productForm.conflict.no'),
  }))
  const variants = product.variants.map((variant) => ({
    key: variant.id,
    label: variantName(variant.optionValues, choices) || t('products.price'),
    text: describeVariant(
      variant,
      other.variants.find(({ id }) => id === variant.id),
      { t, money },
    ),
  }))
  const category = choices.categories.find(({ id }) => id === draft.category)
  const photos = {
    key: 'images',
    label: t('productForm.photos'),
    text: t('productForm.conflict.photos', { count: draft.images.length }),
    value: draft.images.map(({ image, color }) => [image, color]),
  }
  return [
    ...texts,
    { key: 'category', label: t('products.category'), text: category?.name ?? '' },
    { key: 'tags', label: t('productForm.tags'), text: draft.tags.join(', ') },
    photos,
    ...variants,
    ...flags,
    { key: 'lowStock', label: t('settings.lowStock'), text: draft.lowStock },
    { key: 'slug', label: t('addresses.slug'), text: draft.slug },
    ...searchTexts,
  ]
}

export function ChangedFacts({ before, after }: Record<'before' | 'after', Fact[]>): ReactElement {
  const t = useT()
  const changed = after.filter((fact) => !before.some((old) => isSame(old, fact)))
  const removed = before
    .filter(({ key }) => !after.some((fact) => fact.key === key))
    .map((fact) => ({ ...fact, text: '' }))

  return (
    <Alert role="alert" tone="warning" title={t('refusal.edited_meanwhile')} tabIndex={-1}>
      <chakra.ul my="2" ps="4" listStyleType="disc" overflowWrap="anywhere">
        {[...changed, ...removed].map(({ key, label, text }) => (
          <li key={key}>
            <b>{`${label}: `}</b>
            {text || t('productForm.conflict.removed')}
          </li>
        ))}
      </chakra.ul>
      {t('productForm.conflict.hint')}
    </Alert>
  )
}

type ConflictNoticeProps = { conflict: Conflict; choices: Choices }

export function ConflictNotice({ conflict, choices }: ConflictNoticeProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const before = factsOf(conflict.before, conflict.after, choices, { t, money })
  const after = factsOf(conflict.after, conflict.before, choices, { t, money })
  return <ChangedFacts before={before} after={after} />
}
