import type { CatalogFilters, OptionValueView } from '@vitrina/shared/catalog/catalog-views'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { CloseIcon } from '~/ui/icons'
import { toggled, type CatalogQuery } from './catalog-query'
import { useCatalogQuery } from './use-catalog-query'

type ActiveFilter = { label: string; undo: Partial<CatalogQuery> }

const labelOf = (key: string, values: OptionValueView[] = []): string =>
  values.find((value) => value.key === key)?.label ?? key

type ActiveFiltersProps = { filters?: CatalogFilters; onRemove: () => void }

/** A badge for each filter in force, which takes it off. */
export function ActiveFilters({ filters, onRemove }: ActiveFiltersProps): ReactElement[] {
  const t = useT()
  const money = useMoney()
  const { query, change } = useCatalogQuery()
  const { category, department, minPrice, maxPrice } = query

  const active: ActiveFilter[] = []
  const add = (label: string, undo: ActiveFilter['undo']): number => active.push({ label, undo })

  if (department) add(t(`catalog.department.${department}`), { department: null })
  if (category)
    add(filters?.categories.find(({ slug }) => slug === category)?.shortName ?? category, {
      category: null,
    })
  if (query.featured) add(t('catalog.featured'), { featured: false })
  if (query.onSale) add(t('catalog.onSale'), { onSale: false })
  if (query.inStock) add(t('catalog.inStock'), { inStock: false })
  if (minPrice !== null) add(t('common.fromPrice', { price: money(minPrice) }), { minPrice: null })
  if (maxPrice !== null) add(t('catalog.upToPrice', { price: money(maxPrice) }), { maxPrice: null })
  for (const key of query.size)
    add(t('catalog.sizeNamed', { size: labelOf(key, filters?.sizes) }), {
      size: toggled(query.size, key),
    })
  for (const key of query.color)
    add(labelOf(key, filters?.colors), { color: toggled(query.color, key) })

  function remove(undo: ActiveFilter['undo']): void {
    onRemove()
    change(undo)
  }

  return active.map(({ label, undo }, index) => (
    <Button
      key={index}
      variant="ghost"
      size="sm"
      bg="bg.subtle"
      borderRadius="pill"
      overflowWrap="anywhere"
      _hover={{ bg: 'bg.muted' }}
      aria-label={t('catalog.removeFilter', { filter: label })}
      onClick={() => remove(undo)}
    >
      {label}
      <CloseIcon size={14} />
    </Button>
  ))
}
