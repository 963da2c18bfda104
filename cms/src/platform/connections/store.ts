import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import type { Database } from '../database/connection'
import { collection, sessionOf } from '../database/driver'

/** Outside Payload, so that none of its routes can reach them. */
export const CONNECTIONS = 'connections'

export interface StoredConnection {
  /** The service's name. */
  _id: string
  sealed: string
  /** For the doctor, which opens no keys. */
  isTest: boolean
  at: Date
  by: string
}

/** What has been heard of a service under one set of keys. Apart, since no page depends on it. */
export interface Signs {
  isTest?: boolean
  cameAt?: Date
  refusedAt?: Date
}

const connections = (db: Database): Collection<StoredConnection> => db.collection(CONNECTIONS)
const signs = (payload: Payload): Collection<Signs & { _id: string }> =>
  collection(payload, 'connection-signs')

export function findConnections(db: Database): Promise<StoredConnection[]> {
  return connections(db).find().toArray()
}

export async function deleteConnections(db: Database): Promise<void> {
  await connections(db).deleteMany({})
}

/** Null removes it. Gives the one that was there. */
export function replaceConnection(
  req: PayloadRequest,
  _id: string,
  next: Omit<StoredConnection, '_id'> | null,
): Promise<StoredConnection | null> {
  const stored = collection<StoredConnection>(req.payload, CONNECTIONS)
  return next
    ? stored.findOneAndReplace({ _id }, next, { ...sessionOf(req), upsert: true })
    : stored.findOneAndDelete({ _id }, sessionOf(req))
}

export async function findSigns(payload: Payload, _id: string): Promise<Signs> {
  return (await signs(payload).findOne({ _id })) ?? {}
}

export async function addSigns(payload: Payload, _id: string, news: Signs): Promise<void> {
  await signs(payload).updateOne({ _id }, { $set: news }, { upsert: true })
}
