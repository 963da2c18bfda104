import { MongoClient, type Db } from 'mongodb'
import type { Payload } from 'payload'
import { CommandRefusal } from '../process/command-events'
import { environment } from '../process/environment'
import { database } from './driver'

/** A handle for a store, in work that must not start Payload, which would change the database. */
export type Database = Db

export const databaseOf = (payload: Payload): Database => database(payload)

export async function connectToDatabase(): Promise<Database> {
  const client = new MongoClient(environment.databaseUri, { serverSelectionTimeoutMS: 10_000 })
  // Without this name in the address, Payload silently runs with no transactions.
  if (!client.options.replicaSet) {
    throw new CommandRefusal('Orders need transactions: add replicaSet=<its name> to DATABASE_URI.')
  }
  await client.connect().catch((error: Error) => {
    throw new CommandRefusal(
      `The database can't be reached (${error.message}): check DATABASE_URI, and that it is running.`,
    )
  })
  return client.db()
}
