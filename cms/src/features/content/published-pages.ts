import type { RichText } from '@vitrina/shared/content/rich-text'
import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Filter, FindCursor, WithId } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'

interface StoredPage {
  slug: string
  title?: Localized
  summary?: Localized
  body?: Localized<RichText>
  showsDeliveries?: boolean
  _status: 'draft' | 'published'
  updatedAt: Date
}

/** Later drafts of a published page are kept among its versions, so they never come from here. */
export function publishedPages(
  payload: Payload,
  filter: Filter<StoredPage>,
): FindCursor<WithId<StoredPage>> {
  return database(payload)
    .collection<StoredPage>('pages')
    .find({ ...filter, _status: 'published' })
}
