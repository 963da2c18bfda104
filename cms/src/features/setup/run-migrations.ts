import type { Payload, PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { inTransaction } from '../../lib/transaction'
import { migrations, type Migration } from '../../migrations/all'

async function pendingMigrations(payload: Payload): Promise<Migration[]> {
  const applied = await database(payload)
    .collection('payload-migrations')
    .distinct('name', {}, { timeoutMS: 2000 })
  return migrations.filter(({ name }) => !applied.includes(name))
}

export async function isMigrated(payload: Payload): Promise<boolean> {
  return (await pendingMigrations(payload)).length === 0
}

/** Each migration commits together with its record, so one that was cut short runs again whole. */
export async function runMigrations(req: PayloadRequest): Promise<void> {
  for (const { name, up } of await pendingMigrations(req.payload)) {
    await inTransaction(req, async (req) => {
      await up(req)
      await req.payload.create({ collection: 'payload-migrations', data: { name, batch: 1 }, req })
    })
  }
}
