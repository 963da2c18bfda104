import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { collection } from '../database/driver'
import { claim, type Lease, type Leased } from '../database/lease'

/** A row for each kind of recurring work, which says when it is next due. */
const turns = (payload: Payload): Collection => collection(payload, 'recurring-work')

export async function openTurns(payload: Payload, names: string[]): Promise<void> {
  await turns(payload).createIndex({ taskSlug: 1 }, { unique: true })
  for (const taskSlug of names) {
    await turns(payload).updateOne(
      { taskSlug },
      { $setOnInsert: { waitUntil: null } },
      { upsert: true },
    )
  }
}

export function claimTurn(payload: Payload, taskSlug: string): Promise<Lease<Leased> | null> {
  return claim(turns(payload), { taskSlug })
}
