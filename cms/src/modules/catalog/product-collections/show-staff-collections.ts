import {
  inEachCollectionText,
  type ChosenProduct,
  type StaffCollection,
  type StaffCollectionList,
} from '@vitrina/shared/catalog/staff-collections'
import { textIn, type Locale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { placesUsing } from '../../../platform/uses/keep-while-used'
import { currentCatalog } from '../live/follow-catalog'
import { loadImages, toPicture } from '../media/pictures'
import type { Listing } from '../store/listing'
import { findCollection } from '../store/product-collections'
import { collectionVersion } from './collection-version'
import { summarizeCollections } from './summarize-collections'

export async function listStaffCollections(req: PayloadRequest): Promise<StaffCollectionList> {
  return { items: await summarizeCollections(req, await currentCatalog(req.payload)) }
}

export function chosenProduct(
  { _id, name, visible, images }: Listing,
  locale: Locale,
): ChosenProduct {
  const thumbnail = images[0]?.sources[0]?.url ?? null
  return { id: _id, name: textIn(locale, name), visible, thumbnail }
}

export async function showStaffCollection(
  req: PayloadRequest,
  id: string,
): Promise<StaffCollection> {
  const saved = orNotFound(await findCollection(req, { ids: [id] }))
  // After the collection, so that it has every product that the collection names.
  const catalog = await currentCatalog(req.payload)
  const locale = languageOf(req)
  const { slug, tags = [] } = saved
  const image = (await loadImages(req, [saved.image])).get(String(saved.image))
  const chosen = saved.products?.flatMap((product) => catalog.withId(String(product)) ?? []) ?? []
  return {
    id,
    version: collectionVersion(saved),
    slug,
    ...inEachCollectionText((text) => saved[text] ?? {}),
    image: image ? { id: image.id, picture: toPicture(image, locale) } : null,
    products: chosen.map((listing) => chosenProduct(listing, locale)),
    tags,
    usedIn: await placesUsing(req, 'product-collections', id),
  }
}
