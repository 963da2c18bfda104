import { stripInvisible } from '../platform/strip-invisible'

/** Both ends are included. Codes are compared as text, since many start with a zero. */
export type PostalRange = [first: string, last: string]

const THROUGH = / ?[-‐–—] ?| (?:al?|hasta|to) /gi
const BETWEEN = /[ ,;]+/
const FILLER = /^(y|and|del?|from)$/i
const RANGE = /^(\d{5})(?:-(\d{5}))?\.?$/

/** Reads a list such as `44100-44999, 45010`. `unread` is the first part that is no code or range. */
export function readPostalRanges(text: string): { ranges: PostalRange[]; unread?: string } {
  const parts = stripInvisible(text).replace(/\s+/g, ' ').replace(THROUGH, '-').split(BETWEEN)
  const ranges: PostalRange[] = []
  for (const part of parts.filter((part) => part && !FILLER.test(part))) {
    const [, first = '', last = first] = RANGE.exec(part) ?? []
    if (!first || last < first) return { ranges, unread: part }
    ranges.push([first, last])
  }
  return { ranges }
}

export function writePostalRanges(ranges: PostalRange[]): string {
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ')
}

export function listsPostalCode(text: string, code: string): boolean {
  return readPostalRanges(text).ranges.some(([first, last]) => first <= code && code <= last)
}
