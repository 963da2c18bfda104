import { can } from '@vitrina/shared/people/roles'
import { asRecord } from '@vitrina/shared/platform/is-record'
import {
  APIError,
  flattenAllFields,
  type GlobalAfterChangeHook,
  type GlobalBeforeChangeHook,
  type GlobalBeforeOperationHook,
  type PayloadRequest,
} from 'payload'
import { isFromBrowser } from '../../../platform/access/is-from-browser'
import type { Id } from '../../../platform/database/ids'
import { resumeGlobalDraft, setDraftAside } from '../../../platform/database/payload-internals'
import { mergeEdits } from '../../../platform/editing/merge-edits'
import { say } from '../../../platform/http/language'
import { findLiveHome, replaceLiveHome, type StoredHome } from '../store/sections'
import { fixedPartFields } from './fixed-part-fields'
import { changedParts, PART_NAMES, withParts, type FixedParts } from './fixed-parts'

// Payload builds every save on the latest draft, and writes a global's restored version straight
// to the live document. These hooks keep a draft out of the shop until someone publishes it.

type Values = Record<string, unknown>
type Home = Values & FixedParts

/** What one operation's first hook leaves for its last. */
interface Pending {
  /** The draft that waits while the live page is changed, and that page before the change. */
  aside?: { draft: Id; before: Home }
  /** The live page, while a version is restored. */
  live?: StoredHome | null
}

declare module 'payload' {
  interface RequestContext {
    home?: Pending
  }
}

/** In the request's language and transaction, without touching the request itself. */
function alongside({ locale, transactionID }: PayloadRequest): {
  slug: 'home'
  depth: 0
  fallbackLocale: false
  req: Partial<PayloadRequest>
} {
  return { slug: 'home', depth: 0, fallbackLocale: false, req: { locale, transactionID } }
}

async function readHome(
  req: PayloadRequest,
  options: { draft: boolean; fallbackLocale?: undefined },
): Promise<Home> {
  return asRecord(await req.payload.findGlobal({ ...alongside(req), ...options }))
}

/** Turns what a save says of `hero` and `seasonal` into sections. */
async function inSections(
  req: PayloadRequest,
  { hero, seasonal, ...data }: Home,
  draft: boolean,
): Promise<Values> {
  if (!hero && !seasonal) return data
  const stored = await readHome(req, { draft })
  // One who sends back the whole page may have read it with the other language filling its gaps.
  const filled = data.sections ? [await readHome(req, { draft, fallbackLocale: undefined })] : []
  const changes = changedParts({ hero, seasonal }, [stored, ...filled])
  if (Object.keys(changes).length === 0) return data
  const sections = await withParts(req, data.sections ?? stored.sections, changes)
  return { ...data, sections }
}

/** The form's Publish, which has no fixed parts, or a program that sends back the draft it read. */
async function publishesDraft(req: PayloadRequest, sent: Home): Promise<boolean> {
  if (sent._status !== 'published') return false
  if (!PART_NAMES.some((part) => sent[part])) return true
  const latest = await readHome(req, { draft: true })
  return latest._status === 'draft' && latest.updatedAt === sent.updatedAt
}

async function prepareUpdate(req: PayloadRequest, sent: Home, isDraft: boolean): Promise<Values> {
  if (isDraft || (await publishesDraft(req, sent))) return inSections(req, sent, true)

  const data = await inSections(req, sent, false)
  const draft = await setDraftAside(req, 'home')
  // "Revert to published" in /cms sends the live page back, and then the draft is meant to go.
  const isRevert = sent._status === 'published' && isFromBrowser(req)
  if (draft && !isRevert)
    req.context.home = { aside: { draft, before: await readHome(req, { draft: false }) } }
  return { _status: 'published', ...data }
}

/** A save that doesn't ask to publish the draft changes the live page, and the draft goes on waiting. */
export const prepareSave: GlobalBeforeOperationHook = async (operation) => {
  const { args, overrideAccess, req } = operation
  if (operation.operation !== 'update' && operation.operation !== 'restoreVersion') return args
  req.context.home = {}
  // Access is checked after this, and refuses anyone else.
  if (!overrideAccess && !can(req.user, 'wording')) return args

  if (operation.operation === 'restoreVersion') {
    // A global's restore runs no `beforeChange` hook, so nothing would hold it to wording.
    if (!overrideAccess && !can(req.user, 'content'))
      throw new APIError(say(req, 'validation.publishing'), 403)
    req.context.home = { live: await findLiveHome(req) }
    return args
  }
  const sent = asRecord(args.data)
  const isDraft = Boolean(args.draft) && sent._status !== 'published'
  return { ...args, data: await prepareUpdate(req, sent, isDraft) }
}

export const keepHomeUp: GlobalBeforeChangeHook = ({ data, req }) => {
  if (req.context.savesDraft || data._status === 'published') return data
  throw new APIError(say(req, 'sections.homeStaysUp'), 400)
}

/** A merge passes over what is undefined, and a text that was never written is. */
function withNulls(home: Home): Home {
  return JSON.parse(JSON.stringify(home, (_, value: unknown) => value ?? null))
}

/** The draft takes what changed in the live page's parts, except where it has a change of its own. */
async function carryIntoDraft(req: PayloadRequest, before: Home): Promise<void> {
  const mine = withNulls(await readHome(req, { draft: true }))
  const theirs = withNulls(await readHome(req, { draft: false }))
  const fields = flattenAllFields({ fields: fixedPartFields() })
  const changes = changedParts(mergeEdits(fields, { base: before, mine, theirs }).merged, [mine])
  if (Object.keys(changes).length > 0)
    await req.payload.updateGlobal({ ...alongside(req), draft: true, data: changes })
}

export const finishSave: GlobalAfterChangeHook = async ({ doc, req }) => {
  const { aside, live } = req.context.home ?? {}
  if (live && doc._status === 'draft') await replaceLiveHome(req, live)
  if (!aside) return
  await resumeGlobalDraft(req, 'home', aside.draft)
  await carryIntoDraft(req, aside.before)
}
