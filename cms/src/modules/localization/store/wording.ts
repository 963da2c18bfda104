import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import type { Stored } from '../../../platform/database/ids'

export interface StoredWording {
  key: string
  text?: Localized
}

const rows = (payload: Payload): Collection<StoredWording> => collection(payload, 'wording')

/** Outside any transaction, for what the process keeps. */
export function readSavedWording(payload: Payload): Promise<StoredWording[]> {
  return rows(payload).find().toArray()
}

/** The row of one message, or of all. */
export function findWordingRows(
  req: PayloadRequest,
  key?: string,
): Promise<Stored<StoredWording>[]> {
  return rows(req.payload)
    .find(key === undefined ? {} : { key }, sessionOf(req))
    .toArray()
}
