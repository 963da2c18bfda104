import type { ActivityEntry, ActivityKind, ActivityList } from '@vitrina/shared/activity/activity'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { pageOf, toSkip, type Paging } from '../../lib/paging'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

type Stored = Omit<ActivityEntry, 'id' | 'at'> & { at: Date }

/** No Payload collection, so that no route can change or delete an entry. */
export function activityLog(payload: Payload): Collection<Stored> {
  return database(payload).collection('activity')
}

/** In the transaction of the change, so the log holds what happened and nothing else. */
export async function logActivity(
  req: PayloadRequest,
  entry: Pick<Stored, 'kind' | 'subject' | 'changes'>,
): Promise<void> {
  if (entry.changes.length === 0) return
  await activityLog(req.payload).insertOne(
    { ...entry, at: new Date(), by: req.user?.email ?? null },
    sessionOf(req),
  )
}

export async function listActivity(
  payload: Payload,
  query: Paging & { kind?: ActivityKind },
): Promise<ActivityList> {
  const filter = query.kind ? { kind: query.kind } : {}
  const [found, total] = await Promise.all([
    activityLog(payload)
      .find(filter)
      .sort({ at: -1 })
      .skip(toSkip(query))
      .limit(query.limit)
      .toArray(),
    activityLog(payload).countDocuments(filter),
  ])
  const items = found.map(({ _id, at, ...entry }) => ({
    ...entry,
    id: String(_id),
    at: at.toISOString(),
  }))
  return pageOf(items, total, query)
}
