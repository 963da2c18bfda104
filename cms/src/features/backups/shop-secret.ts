import { createHmac } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { ShopData } from './shop-data'

/** Tells whether two shops have the same secret, without giving it away. */
export function fingerprintOf(secret: string): string {
  return createHmac('sha256', secret).update('vitrina-backup').digest('hex')
}

/** Nobody has a copy of a generated secret, so it travels with the backup. One that was set doesn't. */
export async function isSecretGenerated({ secret, secretFile }: ShopData): Promise<boolean> {
  const kept = await readFile(secretFile, 'utf8').catch(() => undefined)
  return kept?.trim() === secret
}
