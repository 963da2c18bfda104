import type { CategoryView } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Chips } from '~/ui/chips'
import { useCatalogQuery } from './use-catalog-query'

export function CategoryChips({ categories }: { categories: CategoryView[] }): ReactElement | null {
  const t = useT()
  const { query, change } = useCatalogQuery()
  const choices = categories
    .filter(({ department }) => !query.department || department === query.department)
    .map(({ slug, shortName }) => ({ value: slug, label: shortName }))
  if (choices.length < 2) return null

  return (
    <Chips
      label={t('catalog.categories')}
      choices={[{ value: null, label: t('catalog.all') }, ...choices]}
      value={query.category}
      // A shirt's size means nothing among the shoes.
      onChange={(category) => change({ category, size: [] })}
    />
  )
}
