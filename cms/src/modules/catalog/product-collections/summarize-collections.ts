import type { StaffCollectionRow } from '@vitrina/shared/catalog/staff-collections'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import type { LiveCatalog } from '../live/live-catalog'
import { loadImages, pictureOrNull } from '../media/pictures'

/** Every collection, newest first. It holds tags, which shoppers must not see. */
export async function summarizeCollections(
  req: PayloadRequest,
  catalog: LiveCatalog,
): Promise<StaffCollectionRow[]> {
  const all = catalog.allCollections()
  const images = await loadImages(
    req,
    all.map(({ image }) => image),
  )
  return all.map(({ _id, slug, name = {}, image, tags = [] }) => {
    const members = catalog.inCollection(slug)
    const shown = [...members].filter(({ visible }) => visible)
    const picture = images.get(String(image)) ?? shown.find((each) => each.images[0])?.images[0]
    return {
      id: String(_id),
      slug,
      name,
      picture: pictureOrNull(picture, languageOf(req)),
      tags,
      count: members.size,
      visible: shown.length,
    }
  })
}
