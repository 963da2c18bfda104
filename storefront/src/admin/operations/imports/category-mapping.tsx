import type { ReactElement } from 'react'
import { useChoices } from '~/admin/catalog/product-form/choices'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import type { Editing } from './editing'
import { Fold } from './fold'
import { MappingRow } from './mapping-row'
import { ShortList } from './short-list'

export function CategoryMapping({ preview, choices, choose }: Editing): ReactElement {
  const t = useT()
  const categories = useChoices().data?.categories ?? []
  const chosen = new Map(Object.entries(choices.categories ?? {}))
  return (
    <Fold
      title={t('importScreen.categories')}
      note={t('importScreen.categoriesNote', { count: preview.categories.length })}
    >
      <Muted>{t('importScreen.categoriesHint')}</Muted>
      <ShortList items={preview.categories}>
        {({ text, count, slug }) => (
          <MappingRow
            label={text}
            note={t('products.count', { count })}
            value={chosen.get(text) ?? slug}
            onChange={(next) => choose({ categories: { ...choices.categories, [text]: next } })}
          >
            {/* The shop's own export brings the categories that this shop lacks. */}
            {!categories.some((category) => category.slug === slug) && (
              <option value={slug}>{text}</option>
            )}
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
