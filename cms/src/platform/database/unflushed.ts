import type { Collection, Document } from 'mongodb'
import type { Payload } from 'payload'
import { database } from './driver'

/**
 * A collection whose writes don't wait for the disk or a majority, which is much of their cost. A
 * crash of MongoDB may undo the last of them, so it is only for work that is then done again.
 */
export function unflushed<Fields extends Document>(
  payload: Payload,
  name: string,
): Collection<Fields> {
  return database(payload).collection(name, { writeConcern: { w: 1 } })
}
