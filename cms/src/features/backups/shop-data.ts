import { MongoClient, type Db } from 'mongodb'
import { CommandRefusal } from '../../lib/command-events'
import { environment } from '../../lib/environment'
import { openPictureStore, type PictureStore } from '../media/picture-store'

/** Everything that a shop keeps. Reaching it takes no Payload, which would change the database. */
export interface ShopData {
  db: Db
  pictures: PictureStore
  secret: string
  /** Holds the secret when it was generated, rather than set in PAYLOAD_SECRET. */
  secretFile: string
  backupDir: string
}

export async function shopData(db: Db): Promise<ShopData> {
  const { secret, secretFile, backupDir } = environment
  return { db, pictures: await openPictureStore(), secret, secretFile, backupDir }
}

export async function connectToShop(): Promise<ShopData> {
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
  return shopData(client.db())
}
