import type { ProductView } from '@vitrina/shared/catalog/catalog-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { toPesos } from '@vitrina/shared/platform/pesos'
import { plainText } from '@vitrina/shared/platform/rich-text'
import type { ReactElement } from 'react'
import type { Offer } from 'schema-dts'
import { usePageUrl, usePublicUrl, useSite } from '~/lib/site-context'
import { JsonLd } from '~/ui/json-ld'
import { variantPath } from './product-links'

export function ProductJsonLd({ product }: { product: ProductView }): ReactElement {
  const site = useSite()
  const publicUrl = usePublicUrl()
  const pageUrl = usePageUrl()
  const { name, rating } = product

  const offers = product.variants
    .filter(({ price }) => price > 0)
    .map(({ id: variantId, gtin, price, options, available, ...variant }): Offer => ({
      '@type': 'Offer',
      url: pageUrl(variantPath(product, options)),
      // Google finds a feed's item by this. The owner's own SKU may be missing, repeated or changed.
      sku: variantId,
      gtin: gtin ?? undefined,
      price: toPesos(price),
      priceCurrency: site?.currency,
      priceValidUntil: variant.saleDates?.until,
      priceSpecification: variant.compareAtPrice
        ? {
            '@type': 'UnitPriceSpecification',
            priceType: 'https://schema.org/StrikethroughPrice',
            price: toPesos(variant.compareAtPrice),
            priceCurrency: site?.currency,
          }
        : undefined,
      availability: `https://schema.org/${available > 0 ? 'InStock' : 'OutOfStock'}`,
      itemCondition: 'https://schema.org/NewCondition',
    }))

  return (
    <JsonLd
      thing={{
        '@type': 'Product',
        name,
        url: pageUrl(productPath(product)),
        description: plainText(product.description) || undefined,
        category: product.category.name,
        image: product.pictures.map(({ shareUrl, url }) => publicUrl(shareUrl ?? url)),
        offers,
        aggregateRating: rating
          ? { '@type': 'AggregateRating', ratingValue: rating.average, reviewCount: rating.count }
          : undefined,
      }}
    />
  )
}
