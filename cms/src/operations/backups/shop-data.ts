import { createHmac } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { connectToDatabase, type Database } from '../../platform/database/connection'
import { environment } from '../../platform/process/environment'
import { openPictureStore, type PictureStore } from '../../platform/storage/picture-store'

/** Everything that a shop keeps. Reaching it takes no Payload, which would change the database. */
export interface ShopData {
  db: Database
  pictures: PictureStore
  secret: string
  /** Holds the secret when it was generated, rather than set in PAYLOAD_SECRET. */
  secretFile: string
  backupDir: string
}

export async function shopData(db: Database): Promise<ShopData> {
  const { secret, secretFile, backupDir } = environment
  return { db, pictures: await openPictureStore(), secret, secretFile, backupDir }
}

export async function connectToShop(): Promise<ShopData> {
  return shopData(await connectToDatabase())
}

/** Tells whether two shops have the same secret, without giving it away. */
export function fingerprintOf(secret: string): string {
  return createHmac('sha256', secret).update('vitrina-backup').digest('hex')
}

/** Nobody has a copy of a generated secret, so it travels with the backup. One that was set doesn't. */
export async function isSecretGenerated({ secret, secretFile }: ShopData): Promise<boolean> {
  const kept = await readFile(secretFile, 'utf8').catch(() => undefined)
  return kept?.trim() === secret
}
