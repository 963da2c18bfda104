import { shownName } from '@vitrina/shared/catalog/category-names'
import type { CollectionList, CollectionView } from '@vitrina/shared/catalog/collection-views'
import { textIn } from '@vitrina/shared/i18n/locales'
import { searchTextsIn } from '@vitrina/shared/platform/search-texts'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { liveCatalog } from '../live/follow-catalog'
import { loadImages, pictureOrNull } from '../media/pictures'
import { findHeir } from '../store/categories'
import { findCollection, type CollectionDocument } from '../store/product-collections'
import { findCategory, type StoredCategory } from '../store/terms'
import { summarizeCollections } from './summarize-collections'

/** Those with a product that shoppers see, newest first. */
export async function listCollections(req: PayloadRequest): Promise<CollectionList> {
  const all = await summarizeCollections(req, await liveCatalog(req.payload))
  return {
    items: all
      .filter(({ visible }) => visible > 0)
      .map(({ slug, name, picture, visible }) => ({
        slug,
        name: textIn(languageOf(req), name),
        picture,
        count: visible,
      })),
  }
}

async function collectionView(
  req: PayloadRequest,
  collection: CollectionDocument,
): Promise<CollectionView> {
  const { slug, name, description, image } = collection
  const locale = languageOf(req)
  return {
    kind: 'collection',
    slug,
    name: textIn(locale, name),
    description: textIn(locale, description),
    ...searchTextsIn(locale, collection),
    picture: pictureOrNull((await loadImages(req, [image])).get(String(image)), locale),
  }
}

function categoryAsCollection(req: PayloadRequest, category: StoredCategory): CollectionView {
  const name = shownName(languageOf(req), category)
  const blanks = { description: '', picture: null, searchTitle: '', searchDescription: '' }
  return { kind: 'category', slug: category.slug, name, ...blanks }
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
