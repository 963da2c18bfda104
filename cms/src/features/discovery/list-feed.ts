import type { FeedBatch } from '@vitrina/shared/discovery/discovery-views'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { Payload } from 'payload'
import { stored } from '../../lib/stored'
import { productDetails } from '../catalog/show-product'
import { listings } from '../listings/listing'

const BATCH_SIZE = 200

/** Goes by number rather than by page, so a product added meanwhile repeats or hides no other. */
export async function listFeed(
  payload: Payload,
  after: number,
  locale: Locale,
): Promise<FeedBatch> {
  const batch = await listings(payload)
    .find({ visible: true, _id: { $gt: after } }, { sort: { _id: 1 }, limit: BATCH_SIZE })
    .toArray()
  const numbers = batch.map(({ _id }) => _id)
  const sources = await stored(payload, 'products')
    .find({ number: { $in: numbers } }, { projection: { number: 1, description: 1 } })
    .toArray()
  const descriptions = new Map(sources.map(({ number, description }) => [number, description]))
  return {
    products: batch.map((listing) =>
      productDetails(listing, descriptions.get(listing._id), locale),
    ),
    next: numbers[BATCH_SIZE - 1] ?? null,
  }
}
