import { embedIn, type Embeds } from '@vitrina/shared/content/embeds'
import type { RichText } from '@vitrina/shared/content/rich-text'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../lib/language'
import { productCard } from '../catalog/product-card'
import { listings } from '../listings/listing'
import { loadImages, toPicture } from '../media/pictures'

export async function loadEmbeds(req: PayloadRequest, text: RichText | null): Promise<Embeds> {
  const locale = languageOf(req)
  const references = (text?.root.children ?? []).flatMap((node) => embedIn(node) ?? [])
  const idsOf = (wanted: keyof Embeds): string[] =>
    references.filter(({ kind }) => kind === wanted).map(({ id }) => id)

  const images = await loadImages(req, idsOf('pictures'))
  const product = { $in: idsOf('products') }
  const visible = product.$in.length
    ? await listings(req.payload).find({ product, visible: true }).toArray()
    : []
  return {
    pictures: Object.fromEntries([...images].map(([id, image]) => [id, toPicture(image, locale)])),
    products: Object.fromEntries(visible.map((each) => [each.product, productCard(each, locale)])),
  }
}
