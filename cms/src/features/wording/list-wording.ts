import { inEachLocale } from '@vitrina/shared/i18n/locales'
import { emailCatalog } from '@vitrina/shared/messages/catalogs'
import { overridable } from '@vitrina/shared/wording/overridable'
import type { Wording } from '@vitrina/shared/wording/wording'
import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { storedWording } from './stored-wording'

/** Every message that editors may change, with what they have written for it. */
export async function listWording(req: PayloadRequest): Promise<Wording[]> {
  const rows = await storedWording(req.payload).find({}, sessionOf(req)).toArray()
  const written = new Map(rows.map(({ key, text }) => [key, text]))
  return Object.entries(overridable).map(([id, builtIn]) => ({
    id,
    area: id in emailCatalog ? 'email' : 'shop',
    builtIn,
    override: inEachLocale((locale) => written.get(id)?.[locale] || null),
  }))
}
