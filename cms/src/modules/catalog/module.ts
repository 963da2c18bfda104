import { EVERYTHING } from '@vitrina/shared/platform/cache-tags'
import type { Module, PublicSource } from '../../platform/registry/module'
import { browsingEndpoints } from './browsing/endpoints'
import { categoryEndpoints } from './categories/endpoints'
import { categories } from './collections/categories'
import { media } from './collections/media'
import { optionValues } from './collections/option-values'
import { options } from './collections/options'
import { productCollections } from './collections/product-collections'
import { products } from './collections/products'
import { sizeGuides } from './collections/size-guides'
import { stockLevels } from './collections/stock-levels'
import { stockMovements } from './collections/stock-movements'
import { catalogSources } from './live/follow-catalog'
import { mediaEndpoints } from './media/import-photo'
import { collectionEndpoints } from './product-collections/endpoints'
import { productEndpoints } from './products/endpoints'
import { PRODUCT_RULES } from './products/product-rules'
import { stockEndpoints } from './stock/endpoints'
import { stockroomEndpoints } from './stockroom/endpoints'
import { createListingIndexes } from './store/listings'
import { dropFromCollections } from './store/product-collections'
import { createProductIndexes } from './store/products'
import { createStockIndexes } from './store/stock'
import { catalogUses } from './uses/catalog-uses'

export const catalogModule: Module = {
  collections: [
    products,
    categories,
    productCollections,
    options,
    optionValues,
    stockLevels,
    stockMovements,
    media,
    sizeGuides,
  ],
  endpoints: [
    ...browsingEndpoints,
    ...productEndpoints,
    ...categoryEndpoints,
    ...collectionEndpoints,
    ...stockEndpoints,
    ...stockroomEndpoints,
    ...mediaEndpoints,
  ],
  indexes: [createProductIndexes, createStockIndexes, createListingIndexes],
  publicSources: [
    ...catalogSources,
    { collection: categories.slug },
    // Nothing shows a new one of these until something else changes to point at it.
    ...[options, optionValues, media, sizeGuides].map(({ slug }): PublicSource => ({
      collection: slug,
      hear: ({ operation }) => (operation === 'insert' ? [] : [EVERYTHING]),
    })),
  ],
  liveSources: [
    { collection: stockLevels.slug, topic: 'stock' },
    { collection: 'listings', topic: 'products' },
  ],
  productRules: PRODUCT_RULES,
  onProductDeleted: [dropFromCollections],
  uses: catalogUses,
}
