import type { NewCategory } from '@vitrina/shared/operations/import-views'
import type { ReactElement } from 'react'
import { useChoices } from '~/admin/catalog/product-form/choices'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import type { Editing } from './editing'
import { Fold } from '~/admin/ui/fold'
import { MappingRow } from './mapping-row'
import { ShortList } from './short-list'

export function CategoryMapping({ preview, choices, choose }: Editing): ReactElement {
  const t = useT()
  const categories = useChoices().data?.categories ?? []
  const chosen = new Map(Object.entries(choices.categories ?? {}))

  /** Its own, and any other new one that it goes to: an export brings those that this shop lacks. */
  function toMake(own: NewCategory | null, slugs: (string | undefined)[]): NewCategory[] {
    const others = preview.newCategories.filter(
      ({ slug }) => slug !== own?.slug && slugs.includes(slug),
    )
    return own ? [own, ...others] : others
  }

  return (
    <Fold
      title={t('importScreen.categories')}
      note={t('importScreen.categoriesNote', { count: preview.categories.length })}
    >
      <Muted>{t('importScreen.categoriesHint')}</Muted>
      <ShortList items={preview.categories}>
        {({ text, count, slug, own }) => (
          <MappingRow
            label={text}
            note={t('products.count', { count })}
            value={chosen.get(text) ?? slug}
            onChange={(next) => choose({ categories: { ...choices.categories, [text]: next } })}
          >
            {toMake(own, [slug, chosen.get(text)]).map((category) => (
              <option key={category.slug} value={category.slug}>
                {t('importChecks.createCategory', { name: category.name })}
              </option>
            ))}
            {categories.map((category) => (
              <option key={category.slug} value={category.slug}>
                {category.name}
              </option>
            ))}
          </MappingRow>
        )}
      </ShortList>
    </Fold>
  )
}
