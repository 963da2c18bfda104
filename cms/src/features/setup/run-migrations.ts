import type { PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { inTransaction } from '../../lib/transaction'
import { readDataState } from './data-state'

/** Each migration commits together with its record, so one that was cut short runs again whole. */
export async function runMigrations(req: PayloadRequest): Promise<void> {
  const { pending } = await readDataState(database(req.payload))
  for (const { name, up } of pending) {
    await inTransaction(req, async (req) => {
      await up(req)
      await req.payload.create({ collection: 'payload-migrations', data: { name, batch: 1 }, req })
    })
  }
}
