import { screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as productImport from './product-import'
import * as signedIn from './signed-in'

const PATH = '/admin/products/import'
const API = '/api/staff/imports'

const totals = {
  products: 2,
  variants: 2,
  units: 5,
  create: 1,
  update: 1,
  skip: 0,
  leftOut: 0,
  errors: 0,
  warnings: 0,
  pictures: 0,
  unlimited: 0,
  hidden: 0,
  otherStock: 0,
  otherCategory: 0,
  editedInShop: 0,
  deletedProducts: 0,
  deletedVariants: 0,
  conflicts: 0,
  leftBehind: 0,
}
const columns = [
  { header: 'Thing', field: 'name', sample: 'Tote' },
  { header: 'Pesos', field: 'price', sample: '640' },
  { header: 'Left', field: 'stock', sample: '5' },
]
const preview = {
  layout: 'sheet',
  locale: 'en',
  decimal: null,
  decimalIsAmbiguous: false,
  columns,
  fields: ['name', 'price', 'stock'],
  categories: [{ text: 'Totes', count: 2, slug: 'other', own: { slug: 'totes', name: 'Totes' } }],
  newCategories: [],
  priceColumns: ['Pesos'],
  listExample: null,
  conflicts: [],
  leftBehind: [],
  totals,
  items: [],
  problems: [],
}
const result = {
  added: { products: 2, variants: 2, units: 5 },
  updated: 0,
  unchanged: 0,
  leftOut: 0,
  restocked: 0,
}
const finished = {
  id: 'a',
  state: 'done',
  done: 2,
  total: 2,
  result,
  warnings: [],
  pictures: { done: 0, failed: 0, total: 0 },
}
const badPrice = { row: 4, column: 'Pesos', level: 'error', message: 'Not a price.' }

// jsdom's files can't be read this way.
const sheet = () =>
  Object.assign(new File([], 'stock.csv'), { arrayBuffer: async () => new ArrayBuffer(1) })
const queryOf = (request) => Object.fromEntries(new URL(request.url).searchParams)
const json = (path, body) => http.get(path, () => HttpResponse.json(body))
const previewing = (answer) =>
  http.post(`${API}/preview`, ({ request }) =>
    HttpResponse.json({ ...preview, ...answer(queryOf(request)) }),
  )

async function open(handlers, search = '') {
  const started = []
  const docs = ['bags', 'other'].map((slug) => ({ slug, name: { en: slug } }))
  mockApi.use(
    ...handlers,
    json('/api/users/me', { user: { email: 'staff@example.com', role: 'staff' } }),
    json('/api/categories', { docs }),
    json(/\/api\/option/, { docs: [] }),
    json(API, { items: [] }),
    json(`${API}/a`, finished),
    http.post(API, ({ request }) => {
      started.push(queryOf(request))
      return HttpResponse.json({ id: 'a' }, { status: 202 })
    }),
  )
  const { user } = await renderRoute(
    { [PATH]: productImport },
    { url: PATH + search, layout: signedIn },
  )
  const choose = async (file = sheet()) =>
    user.upload(await screen.findByLabelText(/Choose a file|Change file/), file)
  async function confirm() {
    const button = await screen.findByText('Import 2 products')
    await waitFor(() => expect(button).toBeEnabled())
    await user.click(button)
    await screen.findByText('Import finished')
    return started
  }
  return { user, choose, confirm }
}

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

test('an import under way is found again, and says how far it got and why if it stops', async () => {
  const running = { ...finished, state: 'running', done: 1 }
  const failure = { row: 102, message: 'The disk is full.' }
  const { user } = await open([json(API, { items: [running] }), json(`${API}/a`, running)])
  await user.click(await screen.findByText('See its progress'))
  expect(await screen.findByRole('progressbar')).toHaveAttribute('aria-valuetext', '1 of 2')
  mockApi.use(json(`${API}/a`, { ...running, state: 'failed', failure }))
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /row 102.*The disk is full.*1 of 2 were saved/,
  )
})

test('pictures go in order of name, and those that match nothing or fail are listed', async () => {
  const names = []
  const match = http.post(`${API}/pictures`, ({ request }) => {
    const { name } = queryOf(request)
    names.push(name)
    if (name === 'broken.jpg') return refusal('invalid')
    return HttpResponse.json({ products: name.startsWith('tote') ? [{ id: 1, name: 'Tote' }] : [] })
  })
  const { user } = await open([match], '?id=a')
  const ordered = ['broken.jpg', 'cat.jpg', 'tote.jpg', 'tote-2.jpg', 'tote-10.jpg']
  const files = ordered.toReversed().map((name) => new File(['…'], name, { type: 'image/jpeg' }))
  await user.upload(await screen.findByLabelText(/Add photos/), files)

  expect(await screen.findByText('3 photos added')).toBeVisible()
  expect(names).toEqual(ordered)
  expect(screen.getByText('1 photo matches no product').parentElement).toHaveTextContent('cat.jpg')
  expect(screen.getByRole('alert')).toHaveTextContent('broken.jpg')
})

test('a refused picture is listed with the shop’s reason, and named once', async () => {
  const reasons = { 'mural.jpg': '“mural.jpg” is over 250 megapixels.', 'extra.jpg': 'No room.' }
  const match = http.post(`${API}/pictures`, ({ request }) =>
    refusal('invalid', { fields: { file: reasons[queryOf(request).name] } }),
  )
  const { user } = await open([match], '?id=a')
  const files = Object.keys(reasons).map((name) => new File(['…'], name, { type: 'image/jpeg' }))
  await user.upload(await screen.findByLabelText(/Add photos/), files)

  expect(await screen.findByText('“mural.jpg” is over 250 megapixels.')).toBeVisible()
  expect(screen.getByText('extra.jpg: No room.')).toBeVisible()
})

test('pictures go on uploading when the owner moves to another step', async () => {
  let answerFirst
  const first = new Promise((resolve) => (answerFirst = resolve))
  const match = http.post(`${API}/pictures`, async () => {
    await first
    return HttpResponse.json({ products: [{ id: 1, name: 'Tote' }] })
  })
  const { user } = await open([match], '?id=a')
  const files = ['a.jpg', 'b.jpg'].map((name) => new File(['…'], name, { type: 'image/jpeg' }))
  await user.upload(await screen.findByLabelText(/Add photos/), files)
  await user.click(screen.getByText('Import another file'))
  await waitFor(() => expect(screen.queryByText('Import another file')).toBeNull())
  answerFirst()

  expect(await screen.findByText('2 photos added')).toBeVisible()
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

test('changed products lead the list with their changes, and can be filtered and found', async () => {
  const item = (name, action, changes = []) => ({
    row: 2,
    name,
    action,
    changes,
    category: 'bags',
    variants: [{ price: 64000, stock: 1 }],
  })
  const items = [
    ...Array.from({ length: 11 }, (_, index) => item(`Same ${index}`, 'skip')),
    item('Cojín', 'create'),
    item('Tote', 'update', [{ field: 'price', from: 50000, to: 64000 }]),
  ]
  const { user, choose } = await open([
    previewing(() => ({ items, totals: { ...totals, products: 13, skip: 11 } })),
  ])
  await choose()
  const list = within((await screen.findByText('Check names and prices')).closest('details'))
  const names = () =>
    list.queryAllByRole('listitem').map((row) => row.querySelector('p').textContent)
  expect(names().slice(0, 3)).toEqual(['Tote', 'Cojín', 'Same 0'])
  expect(list.getByText('Price').nextSibling).toHaveTextContent(/Before:.*500.*After:.*640/)

  await user.click(list.getByText('Changed (1)'))
  expect(names()).toEqual(['Tote'])
  await user.click(list.getByText('All'))
  await user.type(list.getByRole('searchbox'), 'cojin')
  await waitFor(() => expect(names()).toEqual(['Cojín']))
})

test('what would be unlimited, hidden or made is in view, and the price can be another column', async () => {
  const taxed = { header: 'With tax', field: null, sample: '742.40' }
  const { user, choose, confirm } = await open([
    previewing(() => ({
      columns: [...columns, taxed],
      priceColumns: ['Pesos', 'With tax'],
      newCategories: [{ slug: 'totes', name: 'Totes' }],
      categories: [{ ...preview.categories[0], slug: 'totes' }],
      totals: { ...totals, unlimited: 2, hidden: 1 },
    })),
  ])
  await choose()
  const panel = await screen.findByRole('region', { name: 'Check before you import' })
  expect(panel).toHaveTextContent(
    /2 products will sell without limit.*1 product will be hidden.*1 category will be created: Totes/,
  )
  await user.click(screen.getByText('Categories'))
  expect(await screen.findByLabelText('Totes')).toHaveDisplayValue('Create “Totes”')

  const prices = within(
    screen.getByRole('radiogroup', { name: /Which column is the selling price/ }),
  )
  expect(prices.getByLabelText(/Pesos/)).toBeChecked()
  await user.click(prices.getByLabelText(/With tax.*742.40/))
  await user.click(screen.getByLabelText(/They are new arrivals/))
  expect(await confirm()).toEqual([
    { language: 'en', mapping: '{"With tax":"price","Pesos":null}', markNew: '1' },
  ])
})

test('a cell with several sizes must be answered before anything is imported', async () => {
  const { user, choose, confirm } = await open([previewing(() => ({ listExample: 'CH/M/G' }))])
  await choose()
  expect(await screen.findByText('Is “CH/M/G” several choices?')).toBeVisible()
  expect(screen.queryByText('Import 2 products')).toBeNull()
  await user.click(screen.getByLabelText(/Yes, several/))
  expect(await confirm()).toEqual([{ language: 'en', lists: 'split' }])
})

test('conflicts, variants left behind and deleted products are named, and each can be taken from the file', async () => {
  const left = (id, label) => ({ id, label, product: 'Tote', sku: null, stock: 2 })
  const { user, choose, confirm } = await open([
    previewing(() => ({
      conflicts: [{ product: 'Tote', field: 'price', variant: 'Red', from: 50000, to: 64000 }],
      leftBehind: [left('v1', 'Blue'), left('v2', 'Green')],
      totals: { ...totals, conflicts: 1, leftBehind: 2, deletedProducts: 1, otherCategory: 2 },
    })),
  ])
  await choose()
  expect((await screen.findByText('Tote · Price · Red')).nextSibling).toHaveTextContent(
    /In the shop:.*500.*In the file:.*640/,
  )
  for (const label of [
    /Use what the file/,
    /Remove Tote: Green/,
    /still has 1 product that/,
    /Move 2 products/,
  ])
    await user.click(screen.getByLabelText(label))
  expect(await confirm()).toEqual([
    { language: 'en', overwrite: '1', remove: 'v2', restoreDeleted: '1', moveCategories: '1' },
  ])
})

test('the last import is found again and undone, also when the first answer is lost', async () => {
  let last = { ...finished, startedAt: '2026-03-01T18:00:00Z', canUndo: true }
  const undo = {
    state: 'running',
    done: 0,
    total: 2,
    removed: 0,
    restored: 0,
    kept: 0,
    keptProducts: [],
  }
  let tries = 0
  const { user } = await open([
    json(API, { items: [last] }),
    http.get(`${API}/a`, () => HttpResponse.json(last)),
    http.post(`${API}/a/undo`, () => {
      if (tries++ === 0) return HttpResponse.error()
      last = { ...last, canUndo: false, undo }
      return HttpResponse.json(last, { status: 202 })
    }),
  ])
  await user.click(await screen.findByText('See it or undo it'))
  await user.click(await screen.findByRole('button', { name: 'Undo' }))
  const dialog = within(await screen.findByRole('alertdialog'))
  expect(dialog.getByText(/The 2 products that it added are removed/)).toBeVisible()
  await user.click(dialog.getByText('Undo the import'))
  await dialog.findByRole('alert')
  await user.click(dialog.getByText('Undo the import'))
  expect(await screen.findByText('Undoing the import')).toBeVisible()

  const keptProducts = [{ id: 7, name: 'Tote', reason: 'sold' }]
  last = { ...last, undo: { ...undo, state: 'done', done: 2, removed: 1, kept: 1, keptProducts } }
  expect(await screen.findByText('1 product was removed.')).toBeVisible()
  expect(screen.getByRole('link', { name: 'Tote' }).parentElement).toHaveTextContent(
    'it has been ordered',
  )
  expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull()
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

test('when the shop has changed since the preview, it is shown again before anything is saved', async () => {
  let stamp = 'old'
  const renamed = { row: 2, level: 'warning', code: 'renamedByCode', message: 'It renames Soap.' }
  const { user, choose, confirm } = await open([
    previewing(() => ({ stamp, problems: stamp === 'new' ? [renamed] : [] })),
    http.post(API, ({ request }) =>
      queryOf(request).stamp === stamp ? undefined : refusal('stale_preview'),
    ),
  ])
  await choose()
  const button = await screen.findByText('Import 2 products')
  await waitFor(() => expect(button).toBeEnabled())
  stamp = 'new'
  await user.click(button)
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'The shop changed while you were checking',
  )
  expect(await screen.findByRole('region', { name: 'Check before you import' })).toHaveTextContent(
    'It renames Soap.',
  )
  expect(await confirm()).toEqual([{ language: 'en', stamp: 'new' }])
})
