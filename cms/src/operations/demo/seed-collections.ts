import type { PayloadRequest } from 'payload'
import { saveCollection } from '../../modules/catalog/product-collections/save-collection'
import { changeProducts } from '../../modules/catalog/products/change-products'
import { findCollection } from '../../modules/catalog/store/product-collections'
import { findProducts } from '../../modules/catalog/store/products'
import { DEMO_COLLECTIONS } from './catalog/demo-collections'
import { seedPicture } from './seed-picture'

/** After the products. */
export async function seedCollections(req: PayloadRequest): Promise<void> {
  // The shop shows the newest first.
  for (const { handles, tag, picture, ...texts } of DEMO_COLLECTIONS.toReversed()) {
    if (await findCollection(req, { slug: texts.slug })) continue
    const found = await findProducts(req, { handles })
    const ids = handles.flatMap(
      (handle) => found.find((one) => one.handle === handle)?.number ?? [],
    )
    if (tag) await changeProducts(req, { ids, addTags: [tag] })
    const members = tag ? { tags: [tag] } : { products: ids }
    const image = await seedPicture(req, picture)
    await saveCollection(req, { ...texts, ...members, image }, { demo: true })
  }
}
