import { emailCatalog } from '@vitrina/shared/i18n/catalogs'
import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { ValidationError, type PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf, say } from '../../../platform/http/language'
import { findWordingRows } from '../store/wording'
import { checkWording } from './check-wording'
import { builtInTexts, overridable } from './overridable'
import type { Wording } from './wording'

/** Every message that editors may change, with what they have written for it. */
export async function listWording(req: PayloadRequest): Promise<Wording[]> {
  const rows = await findWordingRows(req)
  const written = new Map(rows.map(({ key, text }) => [key, text]))
  return Object.entries(overridable).map(([id, builtIn]) => ({
    id,
    area: id in emailCatalog ? 'email' : 'shop',
    builtIn,
    override: inEachLocale((locale) => written.get(id)?.[locale] || null),
  }))
}

interface WordingChange {
  id: string
  locale: Locale
  /** Null, a blank or the built-in text resets the message in this language. */
  text: string | null
}

function refusal(req: PayloadRequest, path: string, message: string): ValidationError {
  return new ValidationError({ collection: 'wording', errors: [{ path, message }] }, req.t)
}

function checkedText(req: PayloadRequest, { id, locale, text }: WordingChange): string | null {
  const builtIn = builtInTexts(id)
  if (!builtIn) throw refusal(req, 'id', say(req, 'wording.unknownMessage', { id }))
  const trimmed = text?.trim()
  if (!trimmed || trimmed === builtIn[locale].trim()) return null
  const problem = checkWording(trimmed, builtIn, languageOf(req))
  if (problem) throw refusal(req, locale, problem)
  return trimmed
}

/** Overrides or resets one message in one language. The caller checks who is asking. */
export async function saveWording(outer: PayloadRequest, change: WordingChange): Promise<void> {
  const text = checkedText(outer, change)
  const { id: key, locale } = change
  await inTransaction(outer, async (req) => {
    const [row] = await findWordingRows(req, key)
    if (text === (row?.text?.[locale] ?? null)) return
    const write = { collection: 'wording', locale, fallbackLocale: false, req } as const
    if (row) await req.payload.update({ ...write, id: String(row._id), data: { text } })
    else await req.payload.create({ ...write, data: { key, text } })
  })
}
