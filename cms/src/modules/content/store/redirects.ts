import type { Page } from '@vitrina/shared/platform/page'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, findPage, sessionOf } from '../../../platform/database/driver'
import type { Stored, Timestamps } from '../../../platform/database/ids'
import type { Paging } from '../../../platform/database/paging'

export interface Redirect {
  from: string
  to: string
}

const redirects = (payload: Payload): Collection<Redirect & Timestamps> =>
  collection(payload, 'redirects')

const turns = (payload: Payload): Collection<{ _id: string; saves: number }> =>
  collection(payload, 'redirect-turns')

export async function createRedirectTurns(payload: Payload): Promise<void> {
  // It makes the collection, which two transactions at once could not.
  await turns(payload).createIndex({ _id: 1 })
}

/**
 * Two redirects that are each sound may make a loop together. Every save writes this one document,
 * so of two at once, one meets a conflict and is checked again.
 */
export async function takeTurn(req: PayloadRequest): Promise<void> {
  await turns(req.payload).updateOne(
    { _id: 'redirects' },
    { $inc: { saves: 1 } },
    { ...sessionOf(req), upsert: true },
  )
}

export async function findTarget(req: PayloadRequest, from: string): Promise<string | undefined> {
  return (await redirects(req.payload).findOne({ from }, sessionOf(req)))?.to
}

/** Of every redirect, by its `from`. */
export async function readTargets(req: PayloadRequest): Promise<Map<string, string>> {
  const all = await redirects(req.payload).find({}, sessionOf(req)).toArray()
  return new Map(all.map(({ from, to }) => [from, to]))
}

/** Newest first. */
export function findRedirects(
  payload: Payload,
  text: string,
  paging: Paging,
): Promise<Page<Stored<Redirect>>> {
  const pattern = new RegExp(text.replace(/[^\p{L}\p{N}]/gu, '.'), 'iu')
  const filter = text ? { $or: [{ from: pattern }, { to: pattern }] } : {}
  return findPage(redirects(payload), filter, { _id: -1 }, paging)
}

/** Adds them, or changes those with the same `from`. No hook runs. */
export async function writeRedirects(req: PayloadRequest, written: Redirect[]): Promise<void> {
  if (written.length === 0) return
  const now = new Date()
  const writes = written.map(({ from, to }) => ({
    updateOne: {
      filter: { from },
      update: { $set: { to, updatedAt: now }, $setOnInsert: { createdAt: now } },
      upsert: true,
    },
  }))
  await redirects(req.payload).bulkWrite(writes, sessionOf(req))
}

/** For pages that have moved: what led to one follows it, and nothing leads away from where it is now. */
export async function redirectMoves(req: PayloadRequest, moves: Redirect[]): Promise<void> {
  if (moves.length === 0) return
  const writes = moves.flatMap(({ from, to }) => [
    { deleteOne: { filter: { from: to } } },
    { updateMany: { filter: { to: from }, update: { $set: { to, updatedAt: new Date() } } } },
  ])
  await redirects(req.payload).bulkWrite(writes, sessionOf(req))
  await writeRedirects(req, moves)
}
