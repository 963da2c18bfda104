import type { FeedProduct, FeedVariant } from '@vitrina/shared/audience/feed-views'
import { picturesInColor } from '@vitrina/shared/catalog/picture-order'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { SiteView } from '@vitrina/shared/operations/site-view'
import { toPesos } from '@vitrina/shared/platform/pesos'
import { plainText } from '@vitrina/shared/platform/rich-text'
import { shareUrlOf, variantPath } from '~/shop/catalog/product/product-links'
import { element, XML_DECLARATION } from './xml'

export interface FeedShop extends Pick<SiteView, 'name' | 'description' | 'currency'> {
  origin: string
  locale: Locale
}

// Google Merchant's limits.
const MAX_TITLE = 150
const MAX_DESCRIPTION = 5000
const MAX_EXTRA_PICTURES = 10

const toSeconds = (moment: string): string => moment.replace(/\.\d+Z$/, 'Z')

function labelsOf({ options }: FeedProduct, variant: FeedVariant): Record<string, string> {
  return Object.fromEntries(
    options.flatMap(({ key, values }) =>
      values.filter((value) => value.key === variant.options[key]).map(({ label }) => [key, label]),
    ),
  )
}

function feedItem(shop: FeedShop, product: FeedProduct, variant: FeedVariant): string {
  const money = (centavos: number): string => `${toPesos(centavos)} ${shop.currency}`
  const labels = labelsOf(product, variant)
  const title = [product.name, ...Object.values(labels)].join(' - ')
  const description = plainText(product.description) || product.name
  const pictures = picturesInColor(product.pictures, variant.options.color)
  const [picture, ...others] = pictures.map((each) => shareUrlOf(shop.origin, each))

  return [
    '<item>',
    element('g:id', variant.id),
    product.options.length > 0 ? element('g:item_group_id', String(product.id)) : '',
    element('g:title', title.slice(0, MAX_TITLE)),
    element('g:description', description.slice(0, MAX_DESCRIPTION)),
    element('g:link', `${shop.origin}/${shop.locale}${variantPath(product, variant.options)}`),
    element('g:image_link', picture),
    ...others.slice(0, MAX_EXTRA_PICTURES).map((url) => element('g:additional_image_link', url)),
    element('g:availability', variant.available > 0 ? 'in stock' : 'out of stock'),
    element('g:price', money(variant.compareAtPrice ?? variant.price)),
    variant.compareAtPrice ? element('g:sale_price', money(variant.price)) : '',
    // So that it is on time for a reader who fetches the feed once a day.
    element(
      'g:sale_price_effective_date',
      variant.saleDates &&
        [variant.saleDates.from, variant.saleDates.until].map(toSeconds).join('/'),
    ),
    element('g:condition', 'new'),
    element('g:brand', shop.name),
    variant.gtin ? element('g:gtin', variant.gtin) : element('g:identifier_exists', 'no'),
    element('g:product_type', product.category.name),
    element('g:size', labels.size),
    element('g:color', labels.color),
    element('g:gender', product.gender),
    element('g:age_group', product.ageGroup),
    variant.weight ? element('g:shipping_weight', `${variant.weight} g`) : '',
    product.pickupOnly ? element('g:shipping_label', 'pickup-only') : '',
    ...variant.shipping.flatMap(({ service, price }) => [
      '<g:shipping>',
      element('g:country', 'MX'),
      element('g:service', service),
      element('g:price', money(price)),
      '</g:shipping>',
    ]),
    '</item>',
  ].join('')
}

/** RSS that Google Merchant and Meta both read. */
export function feedStart(shop: FeedShop): string {
  return [
    XML_DECLARATION,
    '<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>',
    element('title', shop.name),
    element('link', `${shop.origin}/${shop.locale}`),
    element('description', shop.description || shop.name),
    '',
  ].join('\n')
}

/** A line for each variant that has a price. */
export function* feedItems(shop: FeedShop, products: FeedProduct[]): Generator<string> {
  for (const product of products) {
    const priced = product.variants.filter(({ price }) => price > 0)
    yield priced.map((variant) => `${feedItem(shop, product, variant)}\n`).join('')
  }
}

export const FEED_END = '</channel></rss>'
