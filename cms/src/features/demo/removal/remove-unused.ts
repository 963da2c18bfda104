import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { database } from '../../../lib/stored'

type Shared = 'media' | 'option-values' | 'options' | 'customers'

type Use = [collection: string, path: string]

const ARTICLE_PICTURES = ['image', ...LOCALES.map((locale) => `body.${locale}.root.children.value`)]

/** An article's drafts and history count too, since either can become the published text. */
function picturesOf(kind: 'pages' | 'posts'): Use[] {
  return ARTICLE_PICTURES.flatMap((path): Use[] => [
    [kind, path],
    [`_${kind}_versions`, `version.${path}`],
  ])
}

/** Where the shop's own documents can refer to something of the demo's. */
const USES: Record<Shared, Use[]> = {
  media: [
    ...picturesOf('pages'),
    ...picturesOf('posts'),
    ['products', 'images.image'],
    ['orders', 'lines.image'],
    ['globals', 'hero.image'],
    ['globals', 'seasonal.cards.image'],
    ['globals', 'story.image'],
    ['globals', 'team.people.image'],
  ],
  'option-values': [
    ['products', 'variants.optionValues'],
    ['products', 'images.color'],
  ],
  options: [
    ['products', 'options'],
    ['option-values', 'option'],
  ],
  customers: [['orders', 'customer']],
}

/** Deletes the demo's documents of a collection. Those that are in use become the shop's own. */
export async function removeUnused({ payload }: PayloadRequest, slug: Shared): Promise<void> {
  const collection = database(payload).collection(slug)
  const examples = await collection.distinct('_id', { demo: true })
  for (const [user, path] of USES[slug]) {
    // Rich text holds an id as a string.
    const named = await database(payload)
      .collection(user)
      .distinct(path, { [path]: { $in: [...examples, ...examples.map(String)] } })
    const ids = new Set(named.map(String))
    const used = examples.filter((id) => ids.has(String(id)))
    await collection.updateMany({ _id: { $in: used }, demo: true }, { $set: { demo: false } })
  }
  // Through Payload, which deletes a picture's files too.
  for (const id of await collection.distinct('_id', { demo: true })) {
    await payload.delete({ collection: slug, id: String(id), depth: 0 })
  }
}
