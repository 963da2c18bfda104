import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { BLOCK, textNode, type RichTextNode } from '@vitrina/shared/platform/rich-text'
import type { PayloadRequest } from 'payload'
import { findProduct } from '../../modules/catalog/store/products'
import { slugsLike } from '../../modules/content/store/articles'
import { newId } from '../../platform/database/ids'
import { inTransaction } from '../../platform/database/transaction'
import { DEMO_POSTS, type DemoPart, type DemoPost } from './demo-posts'
import { seedPicture } from './seed-picture'

function textBlock(type: string, text: string, attributes = {}): RichTextNode {
  return { ...BLOCK, type, ...attributes, children: [textNode(text)] }
}

async function toNode(req: PayloadRequest, part: DemoPart, locale: Locale): Promise<RichTextNode> {
  if ('paragraph' in part) return textBlock('paragraph', part.paragraph[locale])
  if ('heading' in part) return textBlock('heading', part.heading[locale], { tag: 'h2' })
  if ('list' in part) {
    const children = part.list.map((item, index) =>
      textBlock('listitem', item[locale], { value: index + 1 }),
    )
    return { ...BLOCK, type: 'list', listType: 'bullet', tag: 'ul', start: 1, children }
  }

  const handle = 'product' in part ? part.product : part.pictureOf
  const product = await findProduct(req, { handles: [handle] })
  if (!product) throw new Error(`The demo has no product ${handle}`)
  const id = String(newId())
  if ('product' in part) {
    const fields = { id, blockType: 'product', product: String(product._id) }
    return { type: 'block', version: 2, format: '', fields }
  }
  const value = String(product.images?.[0]?.image)
  return { type: 'upload', version: 3, format: '', id, relationTo: 'media', value, fields: null }
}

async function seedPost(outer: PayloadRequest, post: DemoPost): Promise<void> {
  const { payload } = outer
  if ((await slugsLike(outer, 'posts', post.slug)).includes(post.slug)) return

  const image = await seedPicture(outer, post.picture)
  const publishedAt = new Date(Date.now() - post.daysOld * DAY_MS).toISOString()
  const common = { slug: post.slug, image, publishedAt, demo: true, _status: 'published' } as const
  await inTransaction(outer, async (req) => {
    let id = ''
    for (const locale of LOCALES) {
      const children = await Promise.all(post.parts.map((part) => toNode(outer, part, locale)))
      const body = { root: { ...BLOCK, type: 'root', children } }
      const data = { ...common, title: post.title[locale], summary: post.summary[locale], body }
      const args = { collection: 'posts', locale, data, depth: 0, req } as const
      id = (await (id ? payload.update({ ...args, id }) : payload.create(args))).id
    }
  })
}

/** After the products, which they show. */
export async function seedPosts(req: PayloadRequest): Promise<void> {
  for (const post of DEMO_POSTS) await seedPost(req, post)
}
