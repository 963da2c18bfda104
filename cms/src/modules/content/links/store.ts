import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Document } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { isId, toId, type Id } from '../../../platform/database/ids'

export interface LinkTarget {
  /** Its own, and those of the categories that were merged into it. */
  ids: string[]
  slug: string
  name?: Localized
}

const ON_SHOW = {
  pages: { _status: 'published' },
  posts: { _status: 'published' },
  categories: {},
  'product-collections': {},
} satisfies Record<string, Document>

export type TargetSlug = keyof typeof ON_SHOW

/** Those of them that a visitor can open. */
export function findLinkTargets(
  req: PayloadRequest,
  slug: TargetSlug,
  ids: string[],
): Promise<LinkTarget[]> {
  const wanted = { $in: ids.filter(isId).map(toId) }
  return collection(req.payload, slug)
    .find<{ _id: Id; formerIds?: Id[]; slug: string; name?: Localized; title?: Localized }>(
      { $or: [{ _id: wanted }, { formerIds: wanted }], ...ON_SHOW[slug] },
      { ...sessionOf(req), projection: { formerIds: 1, slug: 1, name: 1, title: 1 } },
    )
    .map(({ _id, formerIds = [], slug, name, title }) => ({
      ids: [_id, ...formerIds].map(String),
      slug,
      name: name ?? title,
    }))
    .toArray()
}
