/** Spreadsheets skip leading blanks, and some take the full-width signs for the plain ones. */
const FORMULA = /^(?:'*[\t\r\n]|[\s']*[=+\-@＝＋－＠])/

/**
 * Puts an apostrophe before text that a spreadsheet would run. Text that already looks guarded gets
 * one too, so that an import can tell the two apart.
 */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text
}
