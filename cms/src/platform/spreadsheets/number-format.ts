import { DAY_MS } from '@vitrina/shared/platform/durations'

export interface ShownNumber {
  text: string
  /** Left out for a date or a percentage, which is no price and no count. */
  value?: number
}

export type NumberFormat = (value: number) => ShownNumber

export const DAY_ZERO = Date.UTC(1899, 11, 30)
const MAX_CODE_LENGTH = 255

/** The formats that a workbook names by number alone, as far as they matter here. */
export function builtInCode(id: number): string {
  if ((id >= 14 && id <= 22) || (id >= 45 && id <= 47)) return 'd'
  if (id === 9 || id === 10) return '0%'
  return id === 2 || id === 4 ? '0.00' : ''
}

/** Excel keeps 15 digits, and what follows them is noise. */
function plain(value: number): string {
  return String(Number(value.toPrecision(15)))
}

export const generalFormat: NumberFormat = (value) => ({ text: plain(value), value })

function showDate(days: number): ShownNumber {
  const date = new Date(DAY_ZERO + days * DAY_MS)
  return { text: Number.isNaN(date.getTime()) ? '#####' : date.toISOString().slice(0, 10) }
}

/** Keeps the zeros that a format adds, since 91 shown as "0091" and 12.1 as "12.10" are SKUs. */
export function numberFormat(code: string): NumberFormat {
  const [positive = ''] = code.slice(0, MAX_CODE_LENGTH).split(';')
  const pattern = positive.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '')
  if (/[dmyhs]/i.test(pattern)) return showDate
  if (pattern.includes('%')) return (value) => ({ text: `${plain(value * 100)}%` })
  const [, zeros = '', decimals = ''] = /(0+)(?:\.(0+))?/.exec(pattern) ?? []
  return (value) => {
    if (value < 0 || plain(value).includes('e')) return generalFormat(value)
    const [whole = '', fraction = ''] = plain(value).split('.')
    const parts = [whole.padStart(zeros.length, '0'), fraction.padEnd(decimals.length, '0')]
    return { text: parts.filter(Boolean).join('.'), value }
  }
}
