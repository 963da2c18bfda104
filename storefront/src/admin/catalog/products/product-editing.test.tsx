import { screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import * as products from '~/admin/routes/products'
import * as signedIn from '~/admin/routes/signed-in'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import { boldText, headingOf, paragraphOf, richTextOf } from '~/testing/rich-text-fixtures'

const row = { ...tote, picture: null, stock: 3, status: 'low-stock', soldOut: [], featured: false }
const description = richTextOf(headingOf('Care'), paragraphOf('Woven ', boldText('palm')))
const saved = {
  ...{ id: row.id, name: { en: row.name }, description: { en: description } },
  ...{ tags: ['palma', 'playa'], images: [], options: [], visible: true, featured: false },
  variants: [{ id: 'only', price: 100, compareAtPrice: null, optionValues: [], stock: 3 }],
}

function open(onSave) {
  const answer = (path, body) => http.get(`/api/${path}`, () => HttpResponse.json(body))
  mockApi.use(
    answer('users/me', { user: { email: 'staff@example.com', role: 'staff' } }),
    answer('staff/products', { ...listOf([row]), categories: [] }),
    answer('staff/products/:id', saved),
    ...['categories', 'options', 'option-values'].map((path) => answer(path, { docs: [] })),
    http.patch('/api/staff/products/:id', async ({ request }) => onSave(await request.json())),
  )
  return renderRoute({ '/admin/products': products }, { url: '/admin/products', layout: signedIn })
}

test('the star lights at once, and goes out again when the shop refuses', async () => {
  let refuse
  const answer = new Promise((resolve) => (refuse = () => resolve(refusal('failed'))))
  await open(() => answer)
  const star = await screen.findByLabelText('Feature Palm tote')
  await userEvent.click(star)
  expect(star).toHaveAttribute('aria-pressed', 'true')

  refuse()
  await waitFor(() => expect(star).toHaveAttribute('aria-pressed', 'false'))
})

test('an edit that would lose formatting is pointed out, and others keep it', async () => {
  let sent
  await open((changes) => {
    sent = changes
    return HttpResponse.json(saved)
  })
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  const field = await screen.findByLabelText('Description in English')
  await userEvent.type(field, 's')
  expect(screen.getByText(/will be saved as plain text/)).toBeVisible()

  await userEvent.click(screen.getByText('Restore the description'))
  await userEvent.type(field, '\n\nA')
  expect(screen.queryByText(/will be saved as plain text/)).toBeNull()
  await userEvent.click(screen.getByText('Update Product'))
  await waitFor(() =>
    expect(sent?.description.en.root.children).toMatchObject([
      ...description.root.children,
      { children: [{ text: 'A' }] },
    ]),
  )
})

test('a tag can be taken off, and one that is only typed is saved too', async () => {
  const sent = []
  await open((changes) => {
    sent.push(changes)
    return HttpResponse.json(saved)
  })
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  await userEvent.type(await screen.findByLabelText(/^Tags/), 'hecho a mano')
  await userEvent.click(screen.getByLabelText('Remove the tag playa'))
  expect((await screen.findByText('1 tag')).closest('dialog')).not.toBeNull()
  await userEvent.click(screen.getByText('Update Product'))
  await waitFor(() => expect(sent).toEqual([{ tags: ['palma', 'hecho a mano'] }]))
})

/** Loses every answer, and gives the keys that came. */
function loseAnswers(method, path) {
  const keys = []
  mockApi.use(
    http[method](path, ({ request }) => {
      keys.push(request.headers.get('Idempotency-Key'))
      return HttpResponse.error()
    }),
  )
  return keys
}

test('a percentage whose answer is lost is sent again with its key', async () => {
  await open(() => null)
  const keys = loseAnswers('patch', '/api/staff/products')
  await userEvent.click(await screen.findByLabelText('Select Palm tote'))
  await userEvent.click(screen.getByText('Change'))
  await userEvent.selectOptions(screen.getByLabelText('What to do'), 'lower')
  await userEvent.type(screen.getByLabelText('Percent'), '20{Enter}')

  await screen.findByText(/it won’t be done twice/)
  await userEvent.click(screen.getByText('Apply'))
  await waitFor(() => expect(keys).toEqual([expect.any(String), keys[0]]))
})

test('units whose answer is lost stay typed, and are sent again with their key', async () => {
  await open(() => null)
  const stock = { history: listOf([]), variants: [{ id: 'only', name: '', stock: 3 }] }
  mockApi.use(http.get('/api/staff/products/:id/stock', () => HttpResponse.json(stock)))
  const keys = loseAnswers('post', '/api/staff/stock/only')
  await userEvent.click(await screen.findByText('3 units'))
  const units = await screen.findByLabelText(/^Units/)
  await userEvent.type(units, '12{Enter}')

  expect(await screen.findByText(/may have saved the change of 12/)).toBeVisible()
  expect(units).toHaveValue('12')
  await waitFor(() => expect(document.querySelector('button[aria-busy]')).toBeNull())
  await userEvent.type(units, '{Enter}')
  await waitFor(() => expect(keys).toEqual([expect.any(String), keys[0]]))
})

test('More opens for a field that the shop refused, and stays open while it is corrected', async () => {
  const fields = { 'variants.0.barcode': 'Not that barcode.' }
  await open(() => refusal('invalid', { fields }))
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  await screen.findByText('More', { selector: 'form button' })
  expect(screen.queryByLabelText('Barcode')).toBeNull()

  await userEvent.click(screen.getByText('Update Product'))
  const barcode = await screen.findByLabelText('Barcode')
  expect(barcode).toHaveAccessibleDescription('Not that barcode.')
  await userEvent.type(barcode, '00')
  expect(screen.getByLabelText('Barcode')).toHaveValue('00')
})

test('a conflict names the weight and cost that someone else saved, and keeps my barcode', async () => {
  const theirs = { ...saved, variants: [{ ...saved.variants[0], weight: 250, cost: 0 }] }
  await open(() => {
    mockApi.use(http.get('/api/staff/products/:id', () => HttpResponse.json(theirs)))
    return refusal('edited_meanwhile')
  })
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  await userEvent.click(await screen.findByText('More', { selector: 'form button' }))
  await userEvent.type(screen.getByLabelText('Barcode'), '01')
  await userEvent.click(screen.getByText('Update Product'))

  expect(await screen.findByText(/Weight 250 g · Cost MX\$0\.00/)).toBeVisible()
  expect(screen.getByLabelText('Weight (g)')).toHaveValue('250')
  expect(screen.getByLabelText('Barcode')).toHaveValue('01')
})

/** Opens More on a product with these variants. */
async function openMore(variants, onSave = () => refusal('failed')) {
  await open(onSave)
  mockApi.use(http.get('/api/staff/products/:id', () => HttpResponse.json({ ...saved, variants })))
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  await userEvent.click(await screen.findByText('More', { selector: 'form button' }))
}

test('a conflict says which field someone else cleared, and not those that they left', async () => {
  const mine = { ...saved.variants[0], weight: 250, cost: 900 }
  await openMore([mine], () => {
    const theirs = { ...saved, variants: [{ ...mine, weight: null }] }
    mockApi.use(http.get('/api/staff/products/:id', () => HttpResponse.json(theirs)))
    return refusal('edited_meanwhile')
  })
  await userEvent.type(screen.getByLabelText('Barcode'), '01')
  await userEvent.click(screen.getByText('Update Product'))

  expect(await screen.findByText('MX$1.00 · Weight: removed')).toBeVisible()
})

test('a barcode that two variants share is pointed out', async () => {
  const variant = (id, barcode) => ({ ...saved.variants[0], id, barcode, optionValues: [id] })
  await openMore([variant('s', '75'), variant('m', null), variant('l', null)])
  expect(screen.queryByText(/is repeated/)).toBeNull()

  await userEvent.type(screen.getAllByLabelText('Barcode')[1], '75')
  expect(screen.getByText(/Barcode: it is repeated/)).toBeVisible()
})

test('leaving after a lost answer claims nothing, and shows the list as it is now', async () => {
  await open(() => {
    const list = { ...listOf([{ ...row, name: 'Saved after all' }]), categories: [] }
    mockApi.use(http.get('/api/staff/products', () => HttpResponse.json(list)))
    return HttpResponse.error()
  })
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  await userEvent.type(await screen.findByLabelText('Description in Spanish'), 'a')
  await userEvent.click(screen.getByText('Update Product'))
  await screen.findByText('Not confirmed')
  await userEvent.click(screen.getByText('Cancel'))
  expect(screen.getByText(/An earlier try may have been saved/)).toBeVisible()
  await userEvent.click(screen.getByText('Discard'))
  expect(await screen.findByText('Saved after all')).toBeVisible()
})

test('a product’s own low-stock level is sent as a number, and a refusal shows beside it', async () => {
  const sent = []
  await open((changes) => {
    sent.push(changes.lowStock)
    const problem = refusal('invalid', { fields: { lowStock: 'From 0 to 98.' } })
    return changes.lowStock < 0 ? problem : HttpResponse.json(saved)
  })
  await userEvent.click(await screen.findByLabelText('Edit Palm tote'))
  const field = await screen.findByLabelText(/^Low stock/)
  await userEvent.type(field, 'few')
  await userEvent.click(screen.getByText('Update Product'))
  await waitFor(() => expect(field).toHaveAccessibleDescription(/From 0 to 98/))

  await userEvent.clear(field)
  await userEvent.type(field, '2')
  await userEvent.click(screen.getByText('Update Product'))
  await waitFor(() => expect(sent).toEqual([-1, 2]))
})
