import { can } from '@vitrina/shared/people/roles'
import { asRecord } from '@vitrina/shared/platform/is-record'
import {
  APIError,
  type CollectionAfterChangeHook,
  type CollectionBeforeOperationHook,
  type CollectionConfig,
  type GlobalAfterChangeHook,
  type GlobalBeforeOperationHook,
  type GlobalConfig,
  type GlobalSlug,
  type PayloadRequest,
} from 'payload'
import { isFromBrowser } from '../access/is-from-browser'
import { say } from '../http/language'
import { DRAFT_FORM, type DraftForm } from './form-keys'

// A form that autosaves can't be merged, since no one document is what it was given. Payload's lock
// covers the time while someone types, and this a form that was left open before they began.

/** A save with no tab came from a button beside the form, such as Unpublish. */
type Writer = { user?: unknown; tab?: string }

const keyOf = (slug: string, id: unknown = ''): string => `last-writer:${slug}:${String(id)}`

async function refuseIfStale(
  req: PayloadRequest,
  key: string,
  data: unknown,
  readLatest: () => Promise<unknown>,
): Promise<void> {
  const sent = asRecord(data)[DRAFT_FORM]
  if (typeof sent !== 'string' || !can(req.user, 'wording')) return
  const { tab, openedAt }: DraftForm = JSON.parse(sent)
  req.context[DRAFT_FORM] = tab
  const savedAt = String(asRecord(await readLatest()).updatedAt)
  if (!(Date.parse(savedAt) > Date.parse(openedAt))) return

  const last = await req.payload.kv.get<Writer>(key)
  if (last?.tab ? last.tab === tab : last?.user === req.user?.id) return
  const errors = [{ path: DRAFT_FORM, message: savedAt }]
  throw new APIError(say(req, 'refusal.edited_meanwhile'), 409, { errors })
}

async function noteWriter(req: PayloadRequest, key: string): Promise<void> {
  const writer = { user: req.user?.id, tab: req.context[DRAFT_FORM] }
  await req.payload.kv.set(key, isFromBrowser(req) ? writer : { user: null })
}

const LATEST = { draft: true, depth: 0, select: { updatedAt: true } } as const

const checkDocument: CollectionBeforeOperationHook = async ({ args, collection, req }) => {
  if (!('id' in args && 'data' in args)) return args
  const { id } = args
  await refuseIfStale(req, keyOf(collection.slug, id), args.data, () =>
    req.payload.findByID({ collection: collection.slug, id, ...LATEST }),
  )
  return args
}

const checkGlobal: GlobalBeforeOperationHook = async ({ args, global, req }) => {
  await refuseIfStale(req, keyOf(global.slug), args.data, () =>
    req.payload.findGlobal({ slug: global.slug as GlobalSlug, ...LATEST }),
  )
  return args
}

const noteOfDocument: CollectionAfterChangeHook = ({ collection, doc, req }) =>
  noteWriter(req, keyOf(collection.slug, doc.id))

const noteOfGlobal: GlobalAfterChangeHook = ({ global, req }) => noteWriter(req, keyOf(global.slug))

export function guardingCollection({ hooks = {}, ...config }: CollectionConfig): CollectionConfig {
  const beforeOperation = [checkDocument, ...(hooks.beforeOperation ?? [])]
  const afterChange = [...(hooks.afterChange ?? []), noteOfDocument]
  return { ...config, hooks: { ...hooks, beforeOperation, afterChange } }
}

export function guardingGlobal({ hooks = {}, ...config }: GlobalConfig): GlobalConfig {
  const beforeOperation = [checkGlobal, ...(hooks.beforeOperation ?? [])]
  const afterChange = [...(hooks.afterChange ?? []), noteOfGlobal]
  return { ...config, hooks: { ...hooks, beforeOperation, afterChange } }
}
