import {
  fromSegments,
  toSegments,
  type SegmentProblem,
} from '@vitrina/shared/translations/segments'
import type { TranslationUnit, UnitValue } from '@vitrina/shared/translations/unit'

/** A value as the desk edits it: a text for each paragraph of rich text, or else just one. */
export function textsOf(value: UnitValue | null, { source }: TranslationUnit): string[] {
  if (value === null) return []
  if (typeof value === 'string') return [value]
  return toSegments(value, typeof source === 'string' ? value : source).map(({ text }) => text)
}

export function valueOf(
  texts: string[],
  unit: TranslationUnit,
): { value?: UnitValue; problems?: SegmentProblem[] } {
  if (typeof unit.source === 'string') return { value: texts[0] ?? '' }
  // A box beyond the source's paragraphs goes away once it has been emptied.
  const sources = textsOf(unit.source, unit)
  const extra = texts.slice(sources.length).filter((text) => text.trim())
  const written = [...sources.map((_, index) => texts[index] ?? ''), ...extra]
  const { richText, problems } = fromSegments(unit.source, written)
  return { value: richText, problems }
}
