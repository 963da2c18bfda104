import { toSegments } from './segments'
import type { UnitValue } from './unit'

/** A value as the strings that a file holds: one, or one for each segment of a rich text. */
export function textsOf(value: UnitValue | null, source = value): string[] {
  if (value === null) return []
  if (typeof value === 'string') return [value]
  return toSegments(value, typeof source === 'string' ? value : source).map(({ text }) => text)
}
