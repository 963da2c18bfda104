import { shownName } from '@vitrina/shared/catalog/category-names'
import type { CollectionList, CollectionView } from '@vitrina/shared/catalog/collection-views'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { liveCatalog } from '../live/follow-catalog'
import { loadImages, pictureOrNull } from '../media/pictures'
import { findHeir } from '../store/categories'
import { findCollection, type CollectionDocument } from '../store/product-collections'
import { findCategory, type StoredCategory } from '../store/terms'

/** Those with a product that shoppers see, newest first. */
export async function listCollections(req: PayloadRequest): Promise<CollectionList> {
  const catalog = await liveCatalog(req.payload)
  const locale = languageOf(req)
  const all = catalog.collections()
  const images = await loadImages(
    req,
    all.map(({ image }) => image),
  )
  const cards = all.map(({ slug, name, image }) => {
    const shown = [...catalog.inCollection(slug)].filter(({ visible }) => visible)
    const picture = images.get(String(image)) ?? shown.find(({ images }) => images[0])?.images[0]
    return {
      slug,
      name: textIn(locale, name),
      picture: pictureOrNull(picture, locale),
      count: shown.length,
    }
  })
  return { items: cards.filter(({ count }) => count > 0) }
}

async function collectionView(
  req: PayloadRequest,
  { slug, name, description, image }: CollectionDocument,
): Promise<CollectionView> {
  const locale = languageOf(req)
  return {
    kind: 'collection',
    slug,
    name: textIn(locale, name),
    description: textIn(locale, description),
    picture: pictureOrNull((await loadImages(req, [image])).get(String(image)), locale),
  }
}

function categoryAsCollection(req: PayloadRequest, category: StoredCategory): CollectionView {
  const name = shownName(languageOf(req), category)
  return { kind: 'category', slug: category.slug, name, description: '', picture: null }
}

/** What has this slug, a collection before a category, or else what had it. */
export async function showCollection(req: PayloadRequest, slug: string): Promise<CollectionView> {
  const collection = await findCollection(req, { slug })
  if (collection) return collectionView(req, collection)
  const category = await findCategory(req, slug)
  if (category) return categoryAsCollection(req, category)

  const moved = await findCollection(req, { formerSlug: slug })
  if (moved) return collectionView(req, moved)
  return showCollection(req, orNotFound(await findHeir(req.payload, slug)))
}
