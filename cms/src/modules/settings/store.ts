import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../platform/database/driver'

/** As MongoDB holds them: both languages, and no defaults. Null until they are first saved. */
export function findStoredSettings(req: PayloadRequest): Promise<{ updatedAt?: Date } | null> {
  return collection<{ updatedAt?: Date }>(req.payload, 'globals').findOne(
    { globalType: 'settings' },
    sessionOf(req),
  )
}
