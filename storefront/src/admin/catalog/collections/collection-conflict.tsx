import { LOCALES } from '@vitrina/shared/i18n/locales'
import { SEARCH_TEXTS } from '@vitrina/shared/platform/search-texts'
import type { ReactElement } from 'react'
import { useT, type Translate } from '~/lib/use-t'
import { ChangedFacts, type Fact } from '../product-form/conflict-notice'
import type { Conflict } from '../product-form/use-versioned-form'
import { chosenIn, type CollectionDraft } from './collection-draft'

function factsOf(draft: CollectionDraft, t: Translate): Fact[] {
  const { name, description, slug, image, products, tags } = draft
  const facts = [
    ...LOCALES.flatMap((language) => [
      { label: t(`productForm.name.${language}`), text: name[language] },
      { label: t(`collections.text.${language}`), text: description[language] },
      ...SEARCH_TEXTS.map((text) => ({
        label: t(`addresses.${text}.${language}`),
        text: draft[text][language],
      })),
    ]),
    {
      label: t('collections.chosen'),
      text: t('collections.conflict.products', { count: products.length }),
      value: chosenIn(draft),
    },
    { label: t('productForm.tags'), text: tags.join(', ') },
    {
      label: t('collections.picture'),
      text: image ? t('collections.conflict.picture') : '',
      value: image?.id,
    },
    { label: t('addresses.slug'), text: slug },
  ]
  return facts.map((fact) => ({ key: fact.label, ...fact }))
}

export function CollectionConflict({ before, after }: Conflict<CollectionDraft>): ReactElement {
  const t = useT()
  return <ChangedFacts before={factsOf(before, t)} after={factsOf(after, t)} />
}
