import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as productImport from '../product-import'
import * as signedIn from '../signed-in'

const PATH = '/admin/products/import'
export const API = '/api/staff/imports'

export const totals = {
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
  timedSales: 0,
  hidden: 0,
  uncategorized: 0,
  otherStock: 0,
  otherCategory: 0,
  editedInShop: 0,
  deletedProducts: 0,
  deletedVariants: 0,
  conflicts: 0,
  leftBehind: 0,
}
export const columns = [
  { header: 'Thing', field: 'name', sample: 'Tote' },
  { header: 'Pesos', field: 'price', sample: '640' },
  { header: 'Left', field: 'stock', sample: '5' },
]
export const preview = {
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
export const finished = {
  id: 'a',
  state: 'done',
  done: 2,
  total: 2,
  result,
  warnings: [],
  pictures: { done: 0, failed: 0, total: 0 },
}

// jsdom's files can't be read this way.
export const sheet = (name = 'stock.csv') =>
  Object.assign(new File([], name), { arrayBuffer: async () => new ArrayBuffer(1) })
export const queryOf = (request) => Object.fromEntries(new URL(request.url).searchParams)
export const json = (path, body) => http.get(path, () => HttpResponse.json(body))
export const previewing = (answer) =>
  http.post(`${API}/preview`, ({ request }) =>
    HttpResponse.json({ ...preview, ...answer(queryOf(request)) }),
  )

export async function open(handlers, search = '') {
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
