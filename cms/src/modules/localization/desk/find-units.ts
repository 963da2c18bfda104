import { otherLocale, textIn, type Locale } from '@vitrina/shared/i18n/locales'
import { BUILT_IN_IDS, isBuiltIn } from '@vitrina/shared/sales/delivery'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { pathInSections } from '../../content/home/fixed-parts'
import type { LedgerEntry } from '../store/ledger'
import type { TranslationUnit } from '../texts/unit'
import { nextEntry, readDocuments } from './ledger'
import type { Text, TextDocument, TextSource } from './text-source'
import { GLOBALS, textSources } from './text-sources'

/** A unit, with where it is kept. */
export interface LocatedUnit {
  unit: TranslationUnit
  source: TextSource
  document: TextDocument
  text: Text
  isSourceOutdated: boolean
}

function unitsOf(
  req: PayloadRequest,
  target: Locale,
  { source, document, entry }: { source: TextSource; document: TextDocument; entry: LedgerEntry },
): LocatedUnit[] {
  const from = otherLocale(target)
  const title = textIn(languageOf(req), document.title)
  return document.texts.flatMap((text, index) => {
    const noted = entry.texts[index]
    const [status, sourceValue] = [noted?.status[target], text.values[from]]
    if (!noted || !status || !sourceValue) return []
    const unit: TranslationUnit = {
      id: `${entry._id}:${text.path}`,
      kind: source.kind,
      context: [title, ...text.labels].filter(Boolean).join(' · '),
      format: text.format,
      isMultiline: text.isMultiline,
      source: sourceValue,
      target: status === 'missing' ? null : (text.values[target] ?? null),
      status,
      sourceHash: noted.seen[from],
      targetHash: noted.seen[target],
      isDraft: document.state !== 'live',
      editPath: document.editPath && `${req.payload.config.routes.admin}${document.editPath}`,
    }
    return { unit, source, document, text, isSourceOutdated: noted.status[from] === 'outdated' }
  })
}

/** A file from before the home page had sections, or shipping had methods, still finds its texts. */
function currentId(id: string): string {
  const [, key = ''] = /^globals:settings:shipping\.(\w+)\.estimate$/.exec(id) ?? []
  if (isBuiltIn(key)) return `shipping-methods:${BUILT_IN_IDS[key]}:estimate`
  const home = `${GLOBALS}:home:`
  return id.startsWith(home) ? home + pathInSections(id.slice(home.length)) : id
}

/** Read from the documents themselves, so it holds even where the ledger is behind. */
export async function locateUnits(
  req: PayloadRequest,
  target: Locale,
  ids: string[],
): Promise<Map<string, LocatedUnit>> {
  const asked = new Map(ids.map((id) => [currentId(id), id]))
  const parts = [...asked.keys()].map((id) => id.split(':'))
  const located = new Map<string, LocatedUnit>()
  for (const source of textSources(req)) {
    const documentIds = new Set(parts.flatMap(([kind, id]) => (kind === source.kind && id) || []))
    if (documentIds.size === 0) continue
    for (const { document, last } of await readDocuments(req, source, [...documentIds])) {
      const entry = nextEntry(source.kind, document, last)
      for (const each of unitsOf(req, target, { source, document, entry })) {
        const id = asked.get(each.unit.id)
        if (id) located.set(id, { ...each, unit: { ...each.unit, id } })
      }
    }
  }
  return located
}

/** An id that names no text with a source is left out. */
export async function findUnits(
  req: PayloadRequest,
  target: Locale,
  ids: string[],
): Promise<Map<string, TranslationUnit>> {
  const located = await locateUnits(req, target, ids)
  return new Map([...located].map(([id, { unit }]) => [id, unit]))
}
