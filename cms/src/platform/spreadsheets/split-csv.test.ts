import { expect, it } from 'vitest'
import { splitCsv } from './split-csv'

it.each([
  ['a,12" wide,1', '12" wide'],
  ['a,"Luna" vela,1', '"Luna" vela'],
  ['a, "b, c" ,1', 'b, c'],
  ['a,"""Luna""\nvela",1', '"Luna"\nvela'],
])('reads the quotation marks in %j as a spreadsheet user means them', (text, cell) => {
  expect([...splitCsv(text, ',')]).toEqual([{ number: 1, cells: ['a', cell, '1'] }])
})

it('numbers rows as a spreadsheet does: an empty one counts, a line break in a cell does not', () => {
  const rows = [...splitCsv('a;"b\nc"\n\n;\nd', ';')]
  expect(rows.map(({ number }) => number)).toEqual([1, 4])
})

it('refuses an unclosed quotation mark that a later cell seems to close', () => {
  expect(() => [...splitCsv('x\na,"A,1\nb,"B",1', ',')]).toThrow(
    expect.objectContaining({ code: 'unclosedQuote', details: { row: 2 } }),
  )
})
