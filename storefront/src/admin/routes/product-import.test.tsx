import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { API, columns, open, previewing, sheet, totals } from './testing/import-screen'

const badPrice = { row: 4, column: 'Pesos', level: 'error', message: 'Not a price.' }

test('errors stop the import until they are skipped, and each choice is sent', async () => {
  const { user, choose, confirm } = await open([
    previewing(() => ({
      totals: { ...totals, errors: 1, leftOut: 1, pictures: 3, otherStock: 1 },
      problems: [badPrice],
    })),
  ])
  await choose()
  expect(await screen.findByText('Row 4 · Pesos')).toBeVisible()
  expect(screen.getByText('Import 2 products')).toBeDisabled()

  for (const label of [/Skip the products/, /Update stock/, /Download 3 photos/])
    await user.click(screen.getByLabelText(label))
  await user.click(screen.getByText('Categories'))
  await user.selectOptions(await screen.findByLabelText('Totes'), 'bags')
  expect(await confirm()).toEqual([
    {
      language: 'en',
      skipErrors: '1',
      updateStock: '1',
      images: '1',
      categories: '{"Totes":"bags"}',
    },
  ])
})

test('an unrecognised sheet asks for its columns, and then for its decimal mark', async () => {
  const unknown = { layout: null, columns: columns.map((column) => ({ ...column, field: null })) }
  const { user, choose, confirm } = await open([
    previewing(({ mapping = '' }) =>
      mapping.includes('price') ? { decimalIsAmbiguous: true } : unknown,
    ),
  ])
  await choose()
  await user.selectOptions(await screen.findByLabelText('Left'), 'name')
  await user.selectOptions(screen.getByLabelText('Thing'), 'name')
  await user.selectOptions(screen.getByLabelText('Pesos'), 'price')
  await user.selectOptions(screen.getByLabelText('Language of the file'), 'es')
  const comma = await screen.findByLabelText(/With a comma/)
  expect(screen.queryByText('Import 2 products')).toBeNull()
  await user.click(comma)

  const mapping = '{"Left":null,"Thing":"name","Pesos":"price"}'
  expect(await confirm()).toEqual([{ language: 'en', locale: 'es', decimal: ',', mapping }])
})

test('a corrected file keeps the mapping of the columns that it still has', async () => {
  let answer = {}
  const { user, choose, confirm } = await open([previewing(() => answer)])
  await choose()
  await user.click(await screen.findByText('Columns and language'))
  await user.selectOptions(await screen.findByLabelText('Left'), '')
  await user.selectOptions(screen.getByLabelText('Pesos'), 'stock')
  answer = { columns: columns.slice(0, 2) }
  await choose()
  await screen.findByText('Columns in use: 2 of 2')
  expect(await confirm()).toEqual([{ language: 'en', mapping: '{"Pesos":"stock"}' }])
})

test.each([
  ['the same columns keeps', columns, { mapping: '{"Left":null}', locale: 'es' }],
  ['other columns drops', columns.toReversed(), {}],
])('a file of another name with %s the answers', async (_, next, kept) => {
  let answer = {}
  const { user, choose, confirm } = await open([previewing(() => answer)])
  await choose()
  await user.click(await screen.findByText('Columns and language'))
  await user.selectOptions(await screen.findByLabelText('Left'), '')
  await user.selectOptions(screen.getByLabelText('Language of the file'), 'es')
  answer = { columns: next, layout: 'shopify' }
  await choose(sheet('stock (1).csv'))
  await screen.findByText(/^Shopify ·/)
  expect(await confirm()).toEqual([{ language: 'en', ...kept }])
})

test('a file that is too large is not sent, and a failed preview can be tried again', async () => {
  const { user, choose } = await open([
    http.post(`${API}/preview`, () => HttpResponse.error(), { once: true }),
    previewing(() => ({ totals: { ...totals, create: 0, update: 0, skip: 2 } })),
  ])
  await choose(Object.defineProperty(new File([], 'big.csv'), 'size', { value: 51 * 2 ** 20 }))
  expect(await screen.findByText(/larger than 50 MB/)).toBeVisible()
  await choose()
  await user.click(await screen.findByText('Try again'))
  expect(await screen.findByText(/nothing to change/)).toBeVisible()
})

test('a warning about the whole file is in view, and garbled text offers another encoding', async () => {
  const garbled = { row: null, level: 'warning', code: 'garbledText', message: 'Looks garbled.' }
  const ofRow = { row: 3, level: 'warning', code: 'zeroPrice', message: 'It is free.' }
  const { user, choose, confirm } = await open([
    previewing(({ encoding }) =>
      encoding
        ? { encoding }
        : {
            encoding: 'windows-1252',
            totals: { ...totals, warnings: 2 },
            problems: [garbled, ofRow],
          },
    ),
  ])
  await choose()
  const panel = await screen.findByRole('region', { name: 'Check before you import' })
  expect(panel).toHaveTextContent('Looks garbled.')
  expect(screen.getByText('1 warning')).toBeVisible()
  expect(screen.queryByText('It is free.')).toBeNull()

  await user.selectOptions(screen.getByLabelText('How the text was saved'), 'macintosh')
  expect(await screen.findByText(/English · Mac text/)).toBeVisible()
  expect(panel).not.toBeInTheDocument()
  expect(await confirm()).toEqual([{ language: 'en', encoding: 'macintosh' }])
})

test('a file that is not recognised as text can be given its encoding', async () => {
  const problems = [{ row: null, level: 'error', code: 'notText', message: 'Not text.' }]
  const unread = { encoding: null, layout: null, columns: [], problems }
  const none = { ...totals, products: 0, create: 0, update: 0, errors: 1 }
  const { user, choose, confirm } = await open([
    previewing(({ encoding }) => (encoding ? { encoding } : { ...unread, totals: none })),
  ])
  await choose()
  await user.selectOptions(await screen.findByLabelText('How the text was saved'), 'utf-8')
  expect(await confirm()).toEqual([{ language: 'en', encoding: 'utf-8' }])
})
