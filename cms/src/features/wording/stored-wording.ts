import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'

export interface StoredWording {
  key: string
  text?: Localized
}

export function storedWording(payload: Payload): Collection<StoredWording> {
  return database(payload).collection('wording')
}
