import type { PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../platform/database/driver'

/** As MongoDB holds them: both languages, and no defaults. Null until they are first saved. */
export function findStoredSettings(req: PayloadRequest): Promise<{ updatedAt?: Date } | null> {
  return collection<{ updatedAt?: Date }>(req.payload, 'globals').findOne(
    { globalType: 'settings' },
    sessionOf(req),
  )
}

export async function unsetSettings(req: PayloadRequest, paths: string[]): Promise<void> {
  const $unset = Object.fromEntries(paths.map((path) => [path, true as const]))
  await collection(req.payload, 'globals').updateOne(
    { globalType: 'settings' },
    { $unset },
    sessionOf(req),
  )
}
