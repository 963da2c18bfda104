import type { ProductCard } from '../catalog/catalog-views'
import { isRecord } from '../platform/is-record'
import type { Picture } from '../platform/picture'
import type { RichTextNode } from '../platform/rich-text'

/** What a text's pictures and product cards show, by id. One that is gone or hidden is absent. */
export interface Embeds {
  pictures: Record<string, Picture>
  products: Record<string, ProductCard>
}

export interface EmbedReference {
  kind: keyof Embeds
  id: string
}

function reference(kind: keyof Embeds, target: unknown): EmbedReference | null {
  // A client that read the text with its relations filled in sends whole documents back.
  const id = isRecord(target) ? target.id : target
  return typeof id === 'string' && /^[0-9a-f]{24}$/.test(id) ? { kind, id } : null
}

/** Null for text, and for a card whose product is not chosen yet. */
export function embedIn({ type, value, fields }: RichTextNode): EmbedReference | null {
  if (type === 'upload') return reference('pictures', value)
  if (type === 'block' && isRecord(fields)) return reference('products', fields.product)
  return null
}

/** Cuts a text's blocks into its embeds and the runs of text between them. */
export function splitAtEmbeds(blocks: RichTextNode[]): (RichTextNode[] | EmbedReference)[] {
  const parts: (RichTextNode[] | EmbedReference)[] = []
  for (const block of blocks) {
    const [embed, last] = [embedIn(block), parts.at(-1)]
    if (embed) parts.push(embed)
    else if (Array.isArray(last)) last.push(block)
    else parts.push([block])
  }
  return parts
}
