import { textsOf } from '@vitrina/shared/translations/unit-texts'
import { fromSegments, type SegmentProblem } from '@vitrina/shared/translations/segments'
import type { TranslationUnit, UnitValue } from '@vitrina/shared/translations/unit'

/** What the desk's boxes say, as a value to save. */
export function valueOf(
  texts: string[],
  unit: TranslationUnit,
): { value?: UnitValue; problems?: SegmentProblem[] } {
  if (typeof unit.source === 'string') return { value: texts[0] ?? '' }
  // A box beyond the source's paragraphs goes away once it has been emptied.
  const sources = textsOf(unit.source)
  const extra = texts.slice(sources.length).filter((text) => text.trim())
  const written = [...sources.map((_, index) => texts[index] ?? ''), ...extra]
  const { richText, problems } = fromSegments(unit.source, written)
  return { value: richText, problems }
}
