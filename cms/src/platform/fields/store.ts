import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../database/driver'
import { toId, type AnyId } from '../database/ids'

/** Whether a stored document has more than blanks at this path. */
export async function hasTextAt(
  req: PayloadRequest,
  slug: string,
  id: AnyId,
  path: string,
): Promise<boolean> {
  const filter = { _id: toId(id), [path]: /\S/ }
  return (await collection(req.payload, slug).countDocuments(filter, sessionOf(req))) > 0
}

/** A top-level text of a stored document, in both languages. */
export async function readLocalized(
  payload: Payload,
  slug: string,
  id: AnyId,
  name: string,
): Promise<Localized | undefined> {
  const found = await collection<Record<string, Localized>>(payload, slug).findOne(
    { _id: toId(id) },
    { projection: { [name]: 1 } },
  )
  return found?.[name]
}
