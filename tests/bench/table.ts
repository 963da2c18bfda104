export type Row = [work: string, result: string, target: string, isMet?: boolean]

export function table(title: string, rows: Row[]): string {
  const verdict = (isMet?: boolean) => (isMet === undefined ? '' : isMet ? 'met' : 'MISSED')
  const cells = [
    ['Work', 'Result', 'Target', ''],
    ...rows.map(([work, result, target, isMet]) => [work, result, target, verdict(isMet)]),
  ]
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)))
  const lines = cells.map((row) =>
    row.map((cell, column) => cell.padEnd(widths[column])).join('  '),
  )
  return `\n${title}\n\n${lines.map((line) => line.trimEnd()).join('\n')}\n`
}
