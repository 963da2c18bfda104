import type { ActivityEntry, ActivityKind } from '@vitrina/shared/platform/activity'
import type { Page } from '@vitrina/shared/platform/page'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, findPage, sessionOf } from '../database/driver'
import type { Stored } from '../database/ids'
import type { Paging } from '../database/paging'

export type StoredEntry = Omit<ActivityEntry, 'id' | 'at'> & { at: Date }

/** No Payload collection, so that no route can change or delete an entry. */
const entries = (payload: Payload): Collection<StoredEntry> => collection(payload, 'activity')

export async function createActivityIndexes(payload: Payload): Promise<void> {
  await entries(payload).createIndexes([{ key: { at: -1 } }, { key: { kind: 1, at: -1 } }])
}

export async function addEntries(req: PayloadRequest, added: StoredEntry[]): Promise<void> {
  if (added.length > 0) await entries(req.payload).insertMany(added, sessionOf(req))
}

export function findEntries(
  payload: Payload,
  { kind, ...paging }: Paging & { kind?: ActivityKind },
): Promise<Page<Stored<StoredEntry>>> {
  return findPage(entries(payload), kind ? { kind } : {}, { at: -1 }, paging)
}
