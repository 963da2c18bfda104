import { createHmac } from 'node:crypto'
import { keptWhileUnchanged } from '../changes/follow-changes'
import { databaseOf, type Database } from '../database/connection'
import { environment } from '../process/environment'
import { sealValue, unsealValue } from '../process/seal'
import { CONNECTIONS, findConnections, type StoredConnection } from './store'

type Values = Record<string, string>

export interface SavedConnection extends Pick<StoredConnection, 'at' | 'by'> {
  /** Null if they were sealed under another PAYLOAD_SECRET. */
  values: Values | null
}

/** By the service's name. */
export type SavedConnections = Partial<Record<string, SavedConnection>>

function digest(...parts: unknown[]): Buffer {
  return createHmac('sha256', environment.secret).update(JSON.stringify(parts)).digest()
}

const keyOf = (name: string): Buffer => digest('connection', name)

export function sealConnection(name: string, values: Values): string {
  return sealValue(values, keyOf(name))
}

function open({ _id, sealed }: StoredConnection): Values | null {
  try {
    return unsealValue(sealed, keyOf(_id))
  } catch {
    return null
  }
}

/** Names a set of keys without giving them away, so what is heard under it ends with it. */
export function fingerprintOfKeys(name: string, keys: Values): string {
  return digest('keys', name, keys).toString('hex')
}

export async function readConnections(db: Database): Promise<SavedConnections> {
  const stored = await findConnections(db)
  return Object.fromEntries(
    stored.map((each) => [each._id, { at: each.at, by: each.by, values: open(each) }]),
  )
}

/** The same from memory, which follows every server's changes. */
export const savedConnections = keptWhileUnchanged([CONNECTIONS], (payload) =>
  readConnections(databaseOf(payload)),
)
