import { chakra } from '@chakra-ui/react'
import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT, type Translate } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { variantName, type Choices } from './choices'
import { draftOf, isSame } from './product-draft'

/** The product as the form had it, and as someone else then saved it. */
export type Conflict = { before: StaffProduct; after: StaffProduct }

type Fact = { key: string; label: string; text: string; value?: unknown }

type Writers = { t: Translate; money: (centavos: number) => string }

function factsOf(product: StaffProduct, choices: Choices, { t, money }: Writers): Fact[] {
  const draft = draftOf(product)
  const texts = (['name', 'description'] as const).flatMap((field) =>
    LOCALES.map((locale) => ({
      key: `${field}.${locale}`,
      label: t(`productForm.${field}.${locale}`),
      text: draft[field][locale],
    })),
  )
  const flags = (['visible', 'featured'] as const).map((flag) => ({
    key: flag,
    label: t(`productForm.${flag}`),
    text: t(draft[flag] ? 'productForm.conflict.yes' : 'productForm.conflict.no'),
  }))
  const variants = product.variants.map(({ id, optionValues, price, compareAtPrice, sku }) => ({
    key: id,
    label: variantName(optionValues, choices) || t('products.price'),
    text: [
      money(price),
      compareAtPrice && `${t('common.priceBefore')} ${money(compareAtPrice)}`,
      sku,
    ]
      .filter(Boolean)
      .join(' · '),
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
    photos,
    ...variants,
    ...flags,
  ]
}

type ConflictNoticeProps = { conflict: Conflict; choices: Choices }

export function ConflictNotice({ conflict, choices }: ConflictNoticeProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const before = factsOf(conflict.before, choices, { t, money })
  const after = factsOf(conflict.after, choices, { t, money })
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
