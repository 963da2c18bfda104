import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { csvLine } from './csv'

test.each(['=1+1', '+52 55', '-2', '@SUM(A1)', '  =1', '\tx', '\r=1', '＝1', "'=1"])(
  'a spreadsheet shows %j as text',
  (text) => expect(parse(csvLine([text]))).toEqual([[`'${text}`]]),
)

test('other text comes back as it was', () => {
  const cells = ['Peña, "la Güera"', 'dos\nlíneas', 'a=b', "'Ana'", '02860']
  expect(parse(csvLine(cells))).toEqual([cells])
})

test('numbers and amounts stay numbers, and digits in text are quoted', () => {
  const cells = [0, -3, { centavos: -119_050 }, null, undefined, '02860']
  expect(csvLine(cells)).toBe('0,-3,-1190.50,,,"02860"\r\n')
})
