import { inEachLocale, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/text/slugify'
import {
  agreeOn,
  observe,
  statusIn,
  type Agreement,
  type Hashes,
} from '@vitrina/shared/translations/status'
import type { UnitFormat, UnitStatus, UnitValue } from '@vitrina/shared/translations/unit'
import { canonicalText, wordsOf } from '@vitrina/shared/translations/unit-value'
import type { Collection } from 'mongodb'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import { digest, type Text, type TextDocument } from './text-source'

export interface LedgerText extends Agreement {
  path: string
  status: Record<Locale, UnitStatus | null>
  /** Both languages and the document's title, folded, for searching. */
  words: string
}

/** What is remembered of one document's texts. Its id is `<kind>:<document>`. */
export interface LedgerEntry {
  _id: string
  kind: string
  stamp: string
  texts: LedgerText[]
}

export function ledger(payload: Payload): Collection<LedgerEntry> {
  return database(payload).collection('translation-ledger')
}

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
