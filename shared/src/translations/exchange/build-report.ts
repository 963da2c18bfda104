import type { Locale } from '../../i18n/locales'
import type { TranslationUnit } from '../unit'
import type { Verdict } from './judge-text'
import type { FileText } from './read-file'
import { OUTCOMES, type ImportReport, type Outcome, type ReportItem } from './report'
import { textsOf } from '../unit-texts'

export interface JudgedText extends Verdict {
  id: string
  text: FileText
  unit: TranslationUnit | undefined
}

function describe({ id, text, unit, outcome, message }: JudgedText): Omit<ReportItem, 'ids'> {
  const translations = [...text.entries]
    .sort((one, other) => Number(one.key.segment) - Number(other.key.segment))
    .map(({ translation }) => translation.trim())
  return {
    outcome,
    message,
    context: unit?.context ?? id,
    source: textsOf(unit?.source ?? null).join('\n\n'),
    stored: textsOf(unit?.target ?? null, unit?.source).join('\n\n'),
    translation: translations.join('\n\n'),
  }
}

/** Twins that fare alike share an item. */
export function buildReport(target: Locale, judged: JudgedText[]): ImportReport {
  const items = new Map<string, ReportItem>()
  const counts = {} as Record<Outcome, number>
  for (const outcome of OUTCOMES) {
    const texts = judged.filter((each) => each.outcome === outcome)
    counts[outcome] = texts.length
    if (outcome === 'same' || outcome === 'untouched') continue
    for (const each of texts) {
      const described = describe(each)
      const likeness = JSON.stringify({ ...described, context: each.text.ids[0] })
      const item = items.get(likeness) ?? { ...described, ids: [] }
      item.ids.push(each.id)
      items.set(likeness, item)
    }
  }
  return { target, counts, items: [...items.values()] }
}
