import { Binary, type Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { newId, toId } from '../../../platform/database/ids'

// In the database and not among the pictures: so they are never public, are saved and erased in
// their order's transaction, and are in every backup.

const files = (payload: Payload): Collection<{ order: number; bytes: Binary }> =>
  collection(payload, 'order-files')

export async function createFileIndexes(payload: Payload): Promise<void> {
  await files(payload).createIndex({ order: 1 })
}

/** Gives its id. */
export async function insertFile(
  req: PayloadRequest,
  { number }: { number: number },
  bytes: Buffer,
): Promise<string> {
  const file = { _id: newId(), order: number, bytes: new Binary(bytes) }
  await files(req.payload).insertOne(file, sessionOf(req))
  return String(file._id)
}

export async function readFile(payload: Payload, id: string): Promise<Uint8Array | undefined> {
  return (await files(payload).findOne({ _id: toId(id) }))?.bytes.value()
}

export async function deleteFilesExcept(
  req: PayloadRequest,
  order: number,
  kept: { id?: string | null }[],
): Promise<void> {
  const ids = kept.map(({ id }) => toId(String(id)))
  await files(req.payload).deleteMany({ order, _id: { $nin: ids } }, sessionOf(req))
}
