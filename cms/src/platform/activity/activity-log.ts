import { ACTIVITY_KINDS, type ActivityList } from '@vitrina/shared/platform/activity'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../database/paging'
import { endpoint } from '../http/endpoint'
import { readQuery } from '../http/request-input'
import { addEntries, findEntries, type StoredEntry } from './store'

/** In the transaction of the change, so the log holds what happened and nothing else. */
export async function logActivity(
  req: PayloadRequest,
  ...entries: (Pick<StoredEntry, 'kind' | 'subject' | 'changes'> &
    Partial<Pick<StoredEntry, 'by' | 'subjects'>>)[]
): Promise<void> {
  const added = entries
    .filter(({ changes }) => changes.length > 0)
    .map((entry) => ({ by: req.user?.email ?? null, ...entry, at: new Date() }))
  await addEntries(req, added)
}

const querySchema = pagingSchema.extend({ kind: z.enum(ACTIVITY_KINDS).optional() })

async function listActivity(req: PayloadRequest): Promise<ActivityList> {
  const found = await findEntries(req.payload, readQuery(req, querySchema))
  const items = found.items.map(({ _id, at, ...entry }) => ({
    ...entry,
    id: String(_id),
    at: at.toISOString(),
  }))
  return { ...found, items }
}

export const activityEndpoints = [
  endpoint({ method: 'get', path: '/staff/activity', access: 'team', handle: listActivity }),
]
