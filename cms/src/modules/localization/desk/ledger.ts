import { inEachLocale, type Localized } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import {
  deleteLedgerEntries,
  findLedgerEntries,
  readLedgerStamps,
  writeLedgerEntries,
  type LedgerEntry,
  type LedgerText,
} from '../store/ledger'
import { agreeOn, observe, statusIn, type Agreement, type Hashes } from '../texts/status'
import type { UnitFormat, UnitValue } from '../texts/unit'
import { canonicalText, wordsOf } from '../texts/unit-value'
import { digest, type Text, type TextDocument, type TextSource } from './text-source'
import { textSources } from './text-sources'

export function hashOf(format: UnitFormat, value: UnitValue | null | undefined): string {
  const text = canonicalText(value)
  return text && digest(`${format}:${text}`)
}

function hashesOf(format: UnitFormat, values: Localized<UnitValue>): Hashes {
  return inEachLocale((locale) => hashOf(format, values[locale]))
}

function agreementOf(text: Text, last: Agreement | undefined, isAutosave: boolean): Agreement {
  const seen = hashesOf(text.format, text.values)
  if (!text.builtIn) return observe(last, seen, isAutosave)
  const builtIn = hashesOf(text.format, text.builtIn)
  const isBuiltIn = seen.es === builtIn.es && seen.en === builtIn.en
  return isBuiltIn ? agreeOn(seen) : observe(last ?? agreeOn(builtIn), seen)
}

/** The entry for a document as it is now. The texts at the `settled` paths are known to agree. */
export function nextEntry(
  kind: string,
  document: TextDocument,
  last: LedgerEntry | undefined,
  settled: string[] = [],
): LedgerEntry {
  const texts = document.texts.map((text): LedgerText => {
    const { path, values } = text
    const known = last?.texts.find((each) => each.path === path)
    const observed = agreementOf(text, known, document.state === 'autosave')
    const agreement = settled.includes(path) ? agreeOn(observed.seen) : observed
    const words = new Set([document.title.es, document.title.en, values.es, values.en].map(wordsOf))
    return {
      ...agreement,
      path,
      status: inEachLocale((locale) => statusIn(locale, agreement)),
      words: fold([...words].join('\n')),
    }
  })
  return { _id: `${kind}:${document.id}`, kind, stamp: document.stamp, texts }
}

const BATCH_SIZE = 500

interface Reading {
  document: TextDocument
  last: LedgerEntry | undefined
}

/** The ledger is read first, so that an entry is never newer than its document. */
export async function readDocuments(
  req: PayloadRequest,
  { kind, load }: TextSource,
  ids: string[],
): Promise<Reading[]> {
  const found = await findLedgerEntries(
    req,
    ids.map((id) => `${kind}:${id}`),
  )
  const entries = new Map(found.map((entry) => [entry._id, entry]))
  const documents = await load(ids)
  return documents.map((document) => ({ document, last: entries.get(`${kind}:${document.id}`) }))
}

/** Notes what these documents say now, and that their texts at the `settled` paths agree. */
export async function noteDocuments(
  req: PayloadRequest,
  source: TextSource,
  ids: string[],
  settled: string[] = [],
): Promise<void> {
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const writes = (await readDocuments(req, source, ids.slice(start, start + BATCH_SIZE)))
      .filter(({ document, last }) => document.stamp !== last?.stamp || settled.length > 0)
      .map(({ document, last }) => ({
        entry: nextEntry(source.kind, document, last, settled),
        last,
      }))
    await writeLedgerEntries(req, writes)
  }
}

/** Notes whatever has changed without a hook, such as products written in bulk. */
export async function updateLedger(req: PayloadRequest): Promise<void> {
  const unmatched = await readLedgerStamps(req)
  for (const source of textSources(req)) {
    const changed: string[] = []
    for (const [id, stamp] of await source.stamps()) {
      if (unmatched.get(`${source.kind}:${id}`) !== stamp) changed.push(id)
      unmatched.delete(`${source.kind}:${id}`)
    }
    await noteDocuments(req, source, changed)
  }
  await deleteLedgerEntries(req, [...unmatched.keys()])
}
