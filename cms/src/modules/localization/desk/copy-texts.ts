import { otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { isFromBrowser } from '../../../platform/access/is-from-browser'
import { inTransaction } from '../../../platform/database/transaction'
import { orNotFound } from '../../../platform/http/refusal'
import type { UnitValue } from '../texts/unit'
import { canonicalText } from '../texts/unit-value'
import { GLOBALS, textSources, WORDING } from './text-sources'

interface Copy {
  /** A collection's slug, or `globals`. */
  kind: string
  id: string
  target: Locale
  /** Without it, only what is missing in `target` is filled in. */
  replace: boolean
}

/** Copies a document's texts from the other language, and says how many. No draft is published. */
export function copyTexts(
  outer: PayloadRequest,
  { kind, id, target, replace }: Copy,
): Promise<number> {
  return inTransaction(outer, async (req) => {
    const source = orNotFound(
      textSources(req).find((each) => each.kind === kind && kind !== WORDING),
    )
    const document = orNotFound((await source.load([id]))[0])
    const copies = new Map<string, UnitValue>()
    for (const { path, values } of document.texts) {
      const original = values[otherLocale(target)]
      const [from, to] = [canonicalText(original), canonicalText(values[target])]
      if (original && from && from !== to && (replace || !to)) copies.set(path, original)
    }
    // A program knows the home page as a global that has no drafts.
    const state = kind === GLOBALS && !isFromBrowser(outer) ? document.state : 'draft'
    if (copies.size > 0) await source.write({ ...document, state }, target, copies)
    return copies.size
  })
}
