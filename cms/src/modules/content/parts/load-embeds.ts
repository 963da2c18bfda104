import { embedIn, type Embeds } from '@vitrina/shared/content/embeds'
import { cardTag } from '@vitrina/shared/platform/cache-tags'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { PayloadRequest } from 'payload'
import { tagAnswer } from '../../../platform/http/answer-tags'
import { languageOf } from '../../../platform/http/language'
import { productCard } from '../../catalog/browsing/product-card'
import { traitTag } from '../../catalog/live/list-tags'
import { salePrices, STORED_PRICES } from '../../catalog/live/sale-prices'
import { loadImages, toPicture } from '../../catalog/media/pictures'
import { findListings } from '../../catalog/store/listings'

/** The pictures and product cards in a text, as they are now. */
export async function loadEmbeds(req: PayloadRequest, text: RichText | null): Promise<Embeds> {
  const locale = languageOf(req)
  const references = (text?.root.children ?? []).flatMap((node) => embedIn(node) ?? [])
  const idsOf = (wanted: keyof Embeds): string[] =>
    references.filter(({ kind }) => kind === wanted).map(({ id }) => id)

  const images = await loadImages(req, idsOf('pictures'))
  const products = idsOf('products')
  const visible = products.length > 0 ? await findListings(req, { products, visible: true }) : []
  // A product that it names and doesn't show may yet be put on show.
  if (products.length > 0)
    tagAnswer(req, traitTag('place'), ...visible.map(({ _id }) => cardTag(_id)))
  const prices = visible.length > 0 ? await salePrices(req) : STORED_PRICES
  return {
    pictures: Object.fromEntries([...images].map(([id, image]) => [id, toPicture(image, locale)])),
    products: Object.fromEntries(
      visible.map((each) => [each.product, productCard(prices.of(each), locale)]),
    ),
  }
}
