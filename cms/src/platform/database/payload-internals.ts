import type { Db, Document, FindOptions } from 'mongodb'
import type { CollectionSlug, Payload, PayloadRequest } from 'payload'
import type { User } from '../../payload-types'
import { collection, sessionOf, unflushed } from './driver'
import { toId, type AnyId, type Id, type Stored } from './ids'
import { claim, take, type Lease, type Leased } from './lease'

// Payload keeps jobs, versions, migrations and sign-ins in shapes that it doesn't promise. Only
// this file and failed-jobs.ts reach them through the driver, and
// tests/api/payload-internals.test.ts holds each shape.

export const JOBS = 'payload-jobs'

export interface Job extends Leased {
  taskSlug?: string
  input?: Record<string, unknown>
  totalTried?: number
  hasError?: boolean
  error?: { message?: string; cancelled?: boolean }
  log?: unknown[]
  /** Only on a job that Payload's own runner finished, and died before deleting. */
  completedAt?: Date | null
}

/** In the order in which jobs are claimed, or each claim would sort the whole queue. */
export async function createJobIndexes(payload: Payload): Promise<void> {
  await collection(payload, JOBS).createIndex({ waitUntil: 1, _id: 1 })
}

/** What `payload.jobs.queue` would store for each input, in one round trip. */
export async function insertJobs(
  req: PayloadRequest,
  taskSlug: string,
  inputs: object[],
): Promise<void> {
  if (inputs.length === 0) return
  const now = new Date()
  const fresh = { queue: 'default', totalTried: 0, hasError: false, processing: false }
  await collection(req.payload, JOBS).insertMany(
    inputs.map((input) => ({ taskSlug, input, ...fresh, createdAt: now, updatedAt: now, __v: 0 })),
    { ...sessionOf(req), ignoreUndefined: true },
  )
}

/** A job that is due, not of these tasks, and cut short fewer times than that. */
export function claimJob(
  payload: Payload,
  { except, cutShortUnder }: { except: string[]; cutShortUnder?: number },
): Promise<Lease<Job> | null> {
  return claim(unflushed(payload, JOBS), {
    taskSlug: { $nin: except },
    ...(cutShortUnder && { unfinishedRuns: { $not: { $gte: cutShortUnder } } }),
  })
}

/** For the process that queued a job to run it itself. Null if a server was there first. */
export function takeNewJob(payload: Payload, id: AnyId): Promise<Lease<Job> | null> {
  return take(collection(payload, JOBS), { _id: toId(id), holder: null })
}

/** What a job keeps of its latest failure. */
export type Failure = Required<Pick<Job, 'error' | 'totalTried'>>

export function retryJob(lease: Lease<Job>, failure: Failure, waitUntil: Date): Promise<void> {
  return lease.release(waitUntil, { ...failure, hasError: false, log: [] })
}

/** Those that will still run. */
export function countJobs(db: Db, taskSlug: string): Promise<number> {
  return db.collection(JOBS).countDocuments({ taskSlug, stoppedAt: null })
}

export async function deleteJobs(db: Db, taskSlug: string): Promise<void> {
  await db.collection(JOBS).deleteMany({ taskSlug })
}

export const versionsOf = (slug: string): string => `_${slug}_versions`

/** Makes room for one more version of each document. */
export async function trimVersions(
  req: PayloadRequest,
  slug: CollectionSlug,
  parents: Id[],
): Promise<void> {
  const { maxPerDoc = Infinity } = req.payload.collections[slug].config.versions ?? {}
  const versions = collection(req.payload, versionsOf(slug))
  const histories = await versions
    .aggregate<{ ids: Id[] }>(
      [
        { $match: { parent: { $in: parents } } },
        { $project: { parent: 1, updatedAt: 1 } },
        { $sort: { updatedAt: -1 } },
        { $group: { _id: '$parent', ids: { $push: '$_id' } } },
      ],
      sessionOf(req),
    )
    .toArray()
  const oldest = histories.flatMap(({ ids }) => ids.slice(maxPerDoc - 1))
  if (oldest.length > 0) await versions.deleteMany({ _id: { $in: oldest } }, sessionOf(req))
}

/** The version that Payload would write for each document of a collection without drafts. */
export async function addVersions(
  req: PayloadRequest,
  slug: CollectionSlug,
  documents: { _id: Id }[],
  at: Date,
): Promise<void> {
  const history = documents.map(({ _id, ...version }) => ({
    parent: _id,
    version,
    createdAt: at,
    updatedAt: at,
  }))
  await collection(req.payload, versionsOf(slug)).insertMany(history, sessionOf(req))
}

/** A document of a collection with drafts, as it was last saved. */
export async function findLatestVersion<Fields>(
  req: PayloadRequest,
  slug: CollectionSlug,
  id: AnyId,
): Promise<Stored<Fields> | null> {
  const parent = toId(id)
  const latest = await collection<{ version: Fields }>(req.payload, versionsOf(slug)).findOne(
    { parent, latest: true },
    sessionOf(req),
  )
  return latest && { ...(latest.version as Fields), _id: parent }
}

/** Pipeline stages that give what an editor would see: the waiting draft, where there is one. */
export function preferDraft(slug: string): Document[] {
  return draftStages(slug, { localField: '_id', foreignField: 'parent' })
}

/** The same for a global's document. Its versions have no parent. */
export function preferGlobalDraft(slug: string): Document[] {
  return draftStages(slug, {})
}

/** Among versions: a draft that is later than what was published. */
export const WAITING = { latest: true, 'version._status': 'draft' }

function draftStages(slug: string, join: Document): Document[] {
  const lookup = { ...join, pipeline: [{ $match: WAITING }], as: 'draft' }
  const own = { _id: '$_id', autosave: { $first: '$draft.autosave' } }
  return [
    { $lookup: { from: versionsOf(slug), ...lookup } },
    {
      $replaceWith: { $mergeObjects: [{ $ifNull: [{ $first: '$draft.version' }, '$$ROOT'] }, own] },
    },
  ]
}

/**
 * Makes the next save build on the published document, where Payload would take the waiting draft.
 * Gives that draft's id, or null if none waits. A global's versions have no `parent`.
 */
export async function setDraftAside(
  req: PayloadRequest,
  slug: string,
  parent?: Id,
): Promise<Id | null> {
  const draft = await collection(req.payload, versionsOf(slug)).findOneAndUpdate(
    { ...WAITING, ...(parent && { parent }) },
    { $unset: { latest: '' } },
    sessionOf(req),
  )
  return draft?._id ?? null
}

/** Makes a global's draft that was set aside its latest version again. */
export async function resumeGlobalDraft(req: PayloadRequest, slug: string, _id: Id): Promise<void> {
  const versions = collection(req.payload, versionsOf(slug))
  await versions.updateMany({ latest: true }, { $unset: { latest: '' } }, sessionOf(req))
  const resumed = { latest: true, updatedAt: new Date() }
  await versions.updateOne({ _id }, { $set: resumed }, sessionOf(req))
}

/** Leaves a global with one version, which is this published document. */
export async function restartGlobalHistory(
  req: PayloadRequest,
  slug: string,
  version: { updatedAt: Date },
): Promise<void> {
  const versions = collection(req.payload, versionsOf(slug))
  const { updatedAt } = version
  await versions.deleteMany({}, sessionOf(req))
  await versions.insertOne(
    { version, latest: true, createdAt: updatedAt, updatedAt },
    sessionOf(req),
  )
}

export function appliedMigrations(db: Db, options: FindOptions): Promise<string[]> {
  return db.collection('payload-migrations').distinct('name', {}, options)
}

export async function recordMigration(req: PayloadRequest, name: string): Promise<void> {
  await req.payload.create({ collection: 'payload-migrations', data: { name, batch: 1 }, req })
}

interface Credentials {
  salt: string
  sessions?: { id: string; expiresAt: Date }[]
  updatedAt: Date
}

/** Payload's id for the sign-in that a request came with. Every tab of a browser shares it. */
export function signInIdOf(user: User): string {
  return String('_sid' in user && user._sid)
}

export async function endSignIns(
  req: PayloadRequest,
  userId: string,
  { except = '', only }: { except?: string; only?: string } = {},
): Promise<void> {
  await collection<Required<Credentials>>(req.payload, 'users').updateOne(
    { _id: toId(userId) },
    // Always a write, so that it conflicts with a sign-in that is under way.
    {
      $pull: { sessions: { id: only ? { $eq: only } : { $ne: except } } },
      $set: { updatedAt: new Date() },
    },
    sessionOf(req),
  )
}

/**
 * At a sign-in Payload reads the user, takes its time over the password, then writes that whole user
 * back. That would undo a reset, a sign-out or a change of role made in between. Its write is not
 * committed yet and keeps others out, so a read from outside the transaction shows what must stay.
 * False if the password has changed meanwhile.
 */
export async function keepChangesSinceRead(req: PayloadRequest, user: User): Promise<boolean> {
  const users = collection<Credentials>(req.payload, 'users')
  const filter = { _id: toId(user.id) }
  const committed = await users.findOne(filter)
  const written = await users.findOne(filter, sessionOf(req))
  if (!committed || committed.salt !== user.salt) return false

  const live = committed.sessions?.filter(({ expiresAt }) => expiresAt > new Date()) ?? []
  const added = req.context.discardsToken ? [] : (written?.sessions?.slice(-1) ?? [])
  const sessions = [...live, ...added]
  await users.replaceOne(filter, { ...committed, sessions }, sessionOf(req))
  return true
}
