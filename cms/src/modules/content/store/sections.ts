import type { SectionType } from '@vitrina/shared/content/section-views'
import type { Localized } from '@vitrina/shared/i18n/locales'
import type { RichText } from '@vitrina/shared/platform/rich-text'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Id, Stored } from '../../../platform/database/ids'
import { preferGlobalDraft } from '../../../platform/database/payload-internals'
import type { Period } from '../../../platform/fields/showing-period'
import type { StoredLink } from '../links/link-kinds'

export interface StoredButton {
  id: string
  link?: StoredLink
  label?: Localized
}

export interface StoredCard extends StoredButton {
  title?: Localized
  description?: Localized
  image?: Id | null
}

/** Each type has some of these fields, and a draft may lack any. */
export interface StoredSection extends Period {
  id: string
  blockType: SectionType
  hidden?: boolean
  eyebrow?: Localized
  title?: Localized
  description?: Localized
  image?: Id | null
  caption?: Localized
  buttons?: StoredButton[]
  cards?: StoredCard[]
  body?: Localized<RichText>
  productCollection?: Id | null
  count?: number | null
  pictureSide?: 'left' | 'right' | null
  showsServices?: boolean
  showsDepartments?: boolean
}

export interface StoredHome {
  globalType: 'home'
  _status?: 'draft' | 'published'
  updatedAt: Date
  sections?: StoredSection[]
}

const HOME = { globalType: 'home' } as const
const globals = (payload: Payload): Collection<StoredHome> => collection(payload, 'globals')

/** As it was last published. */
export function findLiveHome(req: PayloadRequest): Promise<Stored<StoredHome> | null> {
  return globals(req.payload).findOne(HOME, sessionOf(req))
}

/** As it was last saved, published or not. */
export function findLatestHome(req: PayloadRequest): Promise<StoredHome | null> {
  return globals(req.payload)
    .aggregate<StoredHome>([{ $match: HOME }, ...preferGlobalDraft('home')], sessionOf(req))
    .next()
}

/** No hook runs, and no version is written. */
export async function replaceLiveHome(req: PayloadRequest, home: StoredHome): Promise<void> {
  await globals(req.payload).replaceOne(HOME, home, sessionOf(req))
}
