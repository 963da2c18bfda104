import { priceCeiling } from '@vitrina/shared/catalog/catalog-terms'
import type {
  CatalogFilters,
  CategoryView,
  OptionValueView,
} from '@vitrina/shared/catalog/catalog-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { Filter } from 'mongodb'
import type { Payload } from 'payload'
import { listings, type ListedCategory, type ListedValue, type Listing } from '../listings/listing'
import { catalogFilter, type CatalogQuery } from './list-products'
import { categoryView, valueView } from './product-card'

/** The categories that hold a product that matches, in the shop's order. */
export async function categoriesInUse(
  payload: Payload,
  filter: Filter<Listing>,
  locale: Locale,
): Promise<CategoryView[]> {
  const groups = await listings(payload)
    .aggregate<{ category: ListedCategory }>([
      { $match: filter },
      // Sorted and with no sum, the group reads just one listing of each category.
      { $sort: { 'category.slug': 1 } },
      { $group: { _id: '$category.slug', category: { $first: '$category' } } },
      { $sort: { 'category.sortOrder': 1, _id: 1 } },
    ])
    .toArray()
  return groups.map(({ category }) => categoryView(category, locale))
}

async function countedCategories(
  payload: Payload,
  filter: Filter<Listing>,
  locale: Locale,
): Promise<CatalogFilters['categories']> {
  const categories = await categoriesInUse(payload, filter, locale)
  return Promise.all(
    categories.map(async (category) => ({
      ...category,
      count: await listings(payload).countDocuments({ ...filter, 'category.slug': category.slug }),
    })),
  )
}

async function valuesInUse(
  payload: Payload,
  filter: Filter<Listing>,
  option: string,
  locale: Locale,
): Promise<OptionValueView[]> {
  const groups = await listings(payload)
    .aggregate<{ value: ListedValue }>([
      { $match: filter },
      { $unwind: '$options' },
      { $match: { 'options.key': option } },
      { $unwind: '$options.values' },
      { $group: { _id: '$options.values.key', value: { $first: '$options.values' } } },
      { $sort: { 'value.sortOrder': 1, _id: 1 } },
    ])
    .toArray()
  return groups.map(({ value }) => valueView(value, locale))
}

export async function listFilters(
  payload: Payload,
  { category, department }: CatalogQuery,
  locale: Locale,
): Promise<CatalogFilters> {
  const everything = catalogFilter({})
  const narrowed = catalogFilter({ category, department })
  const [categories, sizes, colors, dearest] = await Promise.all([
    countedCategories(payload, everything, locale),
    valuesInUse(payload, narrowed, 'size', locale),
    valuesInUse(payload, narrowed, 'color', locale),
    listings(payload).findOne(everything, { sort: { price: -1 }, projection: { price: 1 } }),
  ])
  return { categories, sizes, colors, priceCeiling: priceCeiling(dearest?.price ?? 0) }
}
