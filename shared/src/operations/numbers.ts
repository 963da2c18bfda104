export const DECIMAL_MARKS = ['.', ','] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]

const PATTERNS: Record<DecimalMark, RegExp> = {
  '.': /^(-?)([1-9]\d{0,2}(?:[, ']\d{3})+|\d+|(?=\.))(?:\.(\d+))?(e[-+]\d\d?)?$/i,
  ',': /^(-?)([1-9]\d{0,2}(?:[. ']\d{3})+|\d+|(?=,))(?:,(\d+))?(e[-+]\d\d?)?$/i,
}

const MAX_LENGTH = 40

function bare(text: string): string {
  return text
    .replace(/[！-～]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/mxn|mx\$|m\.n\.?|mn$|pesos|\$|^'|^\+/gi, '')
    .replace(/\s+/g, ' ')
    .replace('−', '-')
    .replaceAll('’', "'")
    .trim()
}

function readWith(text: string, mark: DecimalMark): number | undefined {
  const match = text.length > MAX_LENGTH ? null : PATTERNS[mark].exec(bare(text))
  if (!match) return undefined
  const [, sign, whole = '', fraction = '0', exponent = ''] = match
  return Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}${exponent}`)
}

/** The mark that most of a column's numbers need. "1,190" and "50" say nothing either way. */
export function detectDecimalMark(texts: string[]): DecimalMark | undefined {
  function readable(mark: DecimalMark): number {
    return texts.filter((text) => readWith(text, mark) !== undefined).length
  }
  const lead = readable('.') - readable(',')
  if (lead === 0) return undefined
  return lead > 0 ? '.' : ','
}

export function readNumber(
  text: string,
  mark: DecimalMark | undefined,
): number | 'unreadable' | 'ambiguous' {
  if (mark) return readWith(text, mark) ?? 'unreadable'
  const readings = new Set(DECIMAL_MARKS.flatMap((candidate) => readWith(text, candidate) ?? []))
  const [reading = 'unreadable'] = readings
  return readings.size > 1 ? 'ambiguous' : reading
}
