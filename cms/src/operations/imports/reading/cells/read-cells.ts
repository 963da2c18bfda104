import type { Localized } from '@vitrina/shared/i18n/locales'
import { readNumber } from '@vitrina/shared/operations/numbers'
import { excerpt, type ProblemCode } from '@vitrina/shared/operations/problems'
import { unguardFormula } from '@vitrina/shared/platform/guard-formula'
import { isAmount } from '@vitrina/shared/platform/pesos'
import { fold } from '@vitrina/shared/platform/slugify'
import { decodeHTMLStrict } from 'entities'
import type { Cell, Sheet, Texts } from './sheet'

export const MAX_LABEL_LENGTH = 100
const YES =
  /^(true|verdadero|yes|y|si|s|1|x|[✓✔✅]|sim|active|activ[oa]|published|publicad[oa]|visible)$/
const NO =
  /^(false|falso|no|n|0|'?-1|draft|borrador|archived|archivad[oa]|unlisted|inactive|inactiv[oa]|hidden|ocult[oa]|private|privad[oa]|nao|[✗✘❌]|no (listad[oa]|visible|publicad[oa])|desactivad[oa]|pausad[oa]|paused|(de )?baja)$/
export const FORMULA_ERROR =
  /^#([¿¡]?(REF|NAME|NOMBRE|VALUE|VALOR|DIV\/0|NUM|NULL|NULO)[?!]|N\/[AD])$/

export function isBlank({ text }: Cell): boolean {
  return /^('?[-–—])?$/.test(text)
}

/** In centavos. Null for a blank cell, and for one that it has complained of. */
export function readPrice(
  cell: Cell,
  { complain }: Sheet,
  unreadable: ProblemCode = 'unreadablePrice',
): number | null {
  if (isBlank(cell)) return null
  const pesos = cell.value ?? readNumber(cell.text, cell.decimal)
  if (typeof pesos === 'number') {
    const centavos = Math.round(pesos * 100)
    // Text may have 19.99 as 19.989999999999998, but 19.995 is a mistake. In a workbook it is what
    // a formula gave, and its owner sees it rounded.
    const isWhole = cell.value !== undefined || Math.abs(pesos * 100 - centavos) < 0.001
    if (isAmount(centavos) && isWhole) return Math.abs(centavos)
  }
  const values = { value: excerpt(cell.text), example: `1190${cell.decimal ?? '.'}50` }
  complain(pesos === 'ambiguous' ? 'ambiguousNumber' : unreadable, cell, values)
  return null
}

export function asFlag({ text }: Cell): boolean | undefined {
  const word = fold(text).replace(/[.,]0*$/, '')
  if (YES.test(word)) return true
  return NO.test(word) ? false : undefined
}

export function readFlag(cell: Cell, { complain }: Sheet): boolean | undefined {
  const flag = asFlag(cell)
  if (flag === undefined && !isBlank(cell)) {
    complain('unreadableFlag', cell, { value: excerpt(cell.text) })
  }
  return flag
}

/** Without the apostrophe or `="…"` that keeps a spreadsheet off "00169". */
function tidyLine(text: string): string {
  return text
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[-+=@]|\d[^ ]*$)/, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

export function lineOf({ text }: Cell, { layout }: Sheet): string {
  if (layout.isVerbatim) return unguardFormula(text)
  return tidyLine(layout.hasEntities && text.includes('&') ? decodeHTMLStrict(text) : text)
}

export function readLine(cell: Cell, limit: number, sheet: Sheet): string {
  const text = lineOf(cell, sheet)
  if (text.length > limit) sheet.complain('tooLong', cell, { limit })
  if (FORMULA_ERROR.test(text)) sheet.complain('formulaError', cell, { value: text })
  return text
}

export function readLines(texts: Texts, limit: number, sheet: Sheet): Localized {
  const lines: Localized = {}
  for (const [locale, cell] of texts) {
    const line = readLine(cell, limit, sheet)
    if (line) lines[locale] = line
  }
  return lines
}
