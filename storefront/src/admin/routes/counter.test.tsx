import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, onTestFinished, test, vi } from 'vitest'
import { streamSays } from '~/testing/fake-event-source'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import { typeAsScanner } from '~/testing/type-as-scanner'
import * as counterRoute from './counter'
import * as signedIn from './signed-in'

const variant = { id: 'v', name: '', price: 50_000, stock: 1, available: 1 }
const product = { id: 1, name: 'Clay vase', price: 50_000, visible: true, variants: [variant] }
const totals = { subtotal: 50_000, discount: 0, shipping: 0, tax: 6897, total: 50_000 }
const quoteWith = (available, changes = {}) =>
  http.post('/api/staff/sales/quote', () =>
    HttpResponse.json({
      ...totals,
      currency: 'MXN',
      ...{ discountCode: null, promotions: [], nextPromotions: [], discountNotes: [] },
      unavailable: [],
      lines: [{ variantId: 'v', unitPrice: 50_000, available }],
      ...changes,
    }),
  )

/** Picks the vase. Each try to record it gets the next reply, and is kept in `sent`. */
async function startSale(...replies) {
  const sent = []
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@example.com', role: 'staff' } }),
    ),
    http.get('/api/staff/tills', () => HttpResponse.json({ open: null })),
    http.get('/api/staff/sales/products', ({ request }) => {
      const code = new URL(request.url).searchParams.get('code')
      return HttpResponse.json(listOf(code === null || code === 'VASE-01' ? [product] : []))
    }),
    quoteWith(1),
    http.post('/api/staff/sales', async ({ request }) => {
      sent.push({ key: request.headers.get('Idempotency-Key'), body: await request.json() })
      return replies.shift()
    }),
  )
  const { user } = await renderRoute(
    { '/admin/sale': counterRoute },
    { url: '/admin/sale', layout: signedIn },
  )
  await user.click(await screen.findByText('Clay vase'))
  const record = async () => user.click(await screen.findByText(/^Record sale · /))
  return { user, sent, record }
}

test('a product that sold out meanwhile is marked, and the form is kept', async () => {
  const { user, record } = await startSale(refusal('out_of_stock'))
  await screen.findByText(/^Record sale · /)
  await user.click(screen.getByText('New customer'))
  await user.type(screen.getByLabelText('Name'), 'Ana')
  mockApi.use(quoteWith(0))
  await record()

  await screen.findByText('None left. Remove it from the sale.')
  screen.getByText(/there isn’t enough stock/)
  expect(screen.getByLabelText('Name').value).toBe('Ana')
})

test('a piece that a colleague sells is marked before any money is taken', async () => {
  await startSale()
  await screen.findByText(/^Record sale · /)
  mockApi.use(quoteWith(0))
  streamSays('change', { topic: 'stock' })
  expect(await screen.findByText('None left. Remove it from the sale.')).toBeVisible()
})

test('after a lost answer, the same sale is sent under the same key', async () => {
  const recorded = HttpResponse.json({ number: 1001, total: 50_000 })
  const { sent, record } = await startSale(HttpResponse.error(), recorded)
  await record()
  const button = (await screen.findByText(/^Record sale · /)).closest('button')
  await screen.findByText(/won’t be recorded twice/)
  await waitFor(() => expect(button.getAttribute('aria-busy')).not.toBe('true'))
  await record()

  await screen.findByText('Sale #1001 recorded')
  expect(sent[0].body).toMatchObject({ expectedTotal: 50_000, paid: true, handedOver: true })
  expect(sent[0].body.channel).toBe('counter')
  expect(sent).toEqual([sent[0], sent[0]])
})

test('one tap says that a sale came by WhatsApp', async () => {
  const { user, sent, record } = await startSale(HttpResponse.json({ number: 1001, total: 50_000 }))
  await user.click(screen.getByLabelText('WhatsApp'))
  await record()

  await screen.findByText('Sale #1001 recorded')
  expect(sent[0].body.channel).toBe('whatsapp')
})

test('leaving asks first, and staying keeps the ticket', async () => {
  const { user } = await startSale()
  await screen.findByText(/^Record sale · /)
  await user.click(screen.getAllByText('Orders')[0])
  await user.click(await screen.findByText('Stay here'))
  expect(screen.getByText(/^Record sale · /)).toBeVisible()
})

test('what is still to be paid stays in the shop', async () => {
  const { user } = await startSale()
  await user.click(screen.getByLabelText('Still to pay'))
  expect(screen.getByLabelText('Handed over now').disabled).toBe(true)
  expect(screen.getByLabelText('Picks it up later').checked).toBe(true)
})

test('a free sale asks neither how nor whether it was paid', async () => {
  const { user, sent, record } = await startSale(HttpResponse.json({ number: 1001, total: 0 }))
  await user.click(screen.getByText('Still to pay'))
  mockApi.use(quoteWith(1, { discount: 50_000, total: 0, discountCode: 'REGALO' }))
  await user.type(await screen.findByLabelText('Discount code'), 'REGALO')
  await user.click(screen.getByText('Apply'))
  await screen.findByText('There is nothing to collect for this sale.')
  expect(screen.queryByText('Payment method')).toBeNull()
  await user.click(screen.getByText('Handed over now'))
  await record()

  await screen.findByText('Nothing to collect, and handed over.')
  expect(sent[0].body).toMatchObject({ expectedTotal: 0, paid: true, handedOver: true })
  expect(sent[0].body).not.toHaveProperty('tender')
})

test('a scan that adds nothing says why, until it is dismissed', async () => {
  const { user } = await startSale()
  await typeAsScanner(user, 'NOPE-01')
  await screen.findByText('No product has the code NOPE-01.')
  await typeAsScanner(user, 'VASE-01')
  await screen.findByText(/^Clay vase: Only 1 in stock/)
  await user.click(screen.getByText('Dismiss the notice'))
  expect(screen.queryByText(/NOPE-01/)).toBeNull()
})

test('a camera that can’t be used says so', async () => {
  const { user } = await startSale()
  vi.stubGlobal('isSecureContext', false)
  onTestFinished(() => vi.unstubAllGlobals())
  await user.click(screen.getByLabelText('Scan with the camera'))
  await screen.findByText(/^The camera works only when the shop opens over https/)
})

test('a discount past the limit stops the sale until it is taken off', async () => {
  const { user } = await startSale()
  await user.click(await screen.findByText('Discount on the whole sale'))
  await user.type(screen.getByLabelText('Percentage off'), '101{Enter}')
  await screen.findByText(/or a percentage up to 100/)
  mockApi.use(quoteWith(1, { isPastLimit: true, discountLimit: 10 }))
  await user.type(
    screen.getByLabelText('Percentage off'),
    '{Backspace}5{Backspace}{Backspace}5{Enter}',
  )

  await screen.findByText(/^The discount is past your limit of 10%/)
  expect(screen.getByText(/^Record sale · /).closest('button')).toBeDisabled()
  mockApi.use(quoteWith(1))
  await user.click(screen.getByText('Discount on the whole sale: 15%'))
  await user.click(screen.getByText('Remove the discount'))
  await waitFor(() => expect(screen.getByText(/^Record sale · /).closest('button')).toBeEnabled())
})

test('too little cash is not sent, and enough gives the change', async () => {
  const { user, sent, record } = await startSale(HttpResponse.json({ number: 1001, total: 50_000 }))
  await user.type(await screen.findByLabelText('Cash received'), '100')
  await record()
  expect(screen.getByLabelText('Cash received')).toHaveFocus()
  await user.type(screen.getByLabelText('Cash received'), '0')
  await record()

  await screen.findByText('Sale #1001 recorded')
  screen.getByText(/^Change: .*500\.00/)
  expect(sent).toMatchObject([{ body: { cashReceived: 1000_00 } }])
})

test('a sale waits for a scan that is still being looked up, and says beside its button if it missed', async () => {
  const { user, sent, record } = await startSale()
  const button = (await screen.findByText(/^Record sale · /)).closest('button')
  await waitFor(() => expect(button).not.toHaveAttribute('aria-busy', 'true'))
  let resolve
  const promise = new Promise<Response>((given) => (resolve = given))
  mockApi.use(http.get('/api/staff/sales/products', () => promise, { once: true }))
  await typeAsScanner(user, 'SLOW-01')
  await record()
  resolve(HttpResponse.json(listOf([])))

  await screen.findByText(/^1 scan added nothing/)
  expect(sent).toEqual([])
})

test('a short code is a scan in a field for an amount too', async () => {
  const { user } = await startSale()
  await user.click(await screen.findByLabelText('Cash received'))
  await typeAsScanner(user, 'VS-1')
  await screen.findByText('No product has the code VS-1.')
  expect(screen.getByLabelText('Cash received')).toHaveValue('')
})

test('a scan starts the next sale while the last one’s ticket is open', async () => {
  const { user, record } = await startSale(HttpResponse.json({ number: 1001, total: 50_000 }))
  mockApi.use(http.get('/api/staff/orders/1001/ticket', () => refusal('failed')))
  await record()
  await user.click(await screen.findByText(/receipt/i))
  await screen.findByRole('dialog')
  await typeAsScanner(user, 'VASE-01')
  await screen.findByText(/^Record sale · /)
})

test('a discount of more than the sale is refused in its dialog', async () => {
  const { user } = await startSale()
  await user.click(await screen.findByText('Discount on the whole sale'))
  await user.click(screen.getByLabelText('Amount'))
  await user.type(screen.getByLabelText(/^Amount off/), '5000')
  await user.click(screen.getByText('Apply', { selector: 'dialog button' }))
  await screen.findByText(/^That is more than the price: .*500\.00/)
})

test.each([
  ['Name', 'Eva'],
  [/^Order note/, 'For a gift'],
])('a scan leaves the field %s as it was, and is looked up', async (label, text) => {
  const { user } = await startSale()
  await user.click(screen.getByText('New customer'))
  const field = screen.getByLabelText(label)
  await user.click(field)
  await user.paste(text)
  await typeAsScanner(user, 'VASE-99')
  await screen.findByText('No product has the code VASE-99.')
  expect(field).toHaveValue(text)
})

test('a field for a code keeps what is scanned into it', async () => {
  const { user } = await startSale()
  await user.click(await screen.findByLabelText('Discount code'))
  await typeAsScanner(user, 'REGALO10')
  expect(screen.getByLabelText('Discount code')).toHaveValue('REGALO10')
})

test('codes that are typed while a lookup is slow count once each, and a wrong one is told', async () => {
  const { user } = await startSale()
  const asked = []
  let answer
  const slow = new Promise((given) => (answer = given))
  mockApi.use(
    http.get('/api/staff/sales/products', async ({ request }) => {
      const code = new URL(request.url).searchParams.get('code')
      if (code === null) return
      asked.push(code)
      await slow
      return HttpResponse.json(listOf(code === 'a1' ? [] : [product]))
    }),
  )
  const box = screen.getByLabelText(/^Search for a product/)
  await user.type(box, 'a1{Enter}{Enter}b2{Enter}b2{Enter}')
  answer()

  await screen.findByText('No product has the code a1.')
  await waitFor(() => expect(box).toHaveValue(''))
  expect(asked).toEqual(['a1', 'b2', 'b2'])
})

test('a payment link is not made without a code that was typed for it', async () => {
  const { user } = await startSale()
  mockApi.use(quoteWith(1, { codeProblem: 'Say who the customer is.' }))
  await user.type(await screen.findByLabelText('Discount code'), 'HOLA{Enter}')
  await screen.findByText('Say who the customer is.')

  await user.click(screen.getByRole('button', { name: /payment link/ }))

  expect(screen.getByText(/would go without the code/)).toBeVisible()
})
