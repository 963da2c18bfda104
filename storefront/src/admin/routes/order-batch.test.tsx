import { cleanup, screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as ordersRoute from './orders'
import * as printRoute from './print-orders'
import * as signedIn from './signed-in'

const line = (name, quantity) => ({
  ...{ variantId: name, name, variantName: '', quantity },
  translated: { name, variantName: '' },
})
const order = (number, changes = {}) => ({
  ...{ number, placedAt: '2026-03-02T03:00:00Z', total: 100, currency: 'MXN', channel: 'shop' },
  ...{ status: 'processing', paymentStatus: 'paid', payment: 'transfer', delivery: 'standard' },
  customer: { name: `Buyer ${number}` },
  lines: [line('Shirt', 1)],
  ...changes,
})

async function open(url, orders, shown = orders) {
  mockApi.use(
    http.get('/api/users/me', () => HttpResponse.json({ user: { email: 'a@b.c', role: 'staff' } })),
    http.get('/api/staff/failed-emails', () => HttpResponse.json(listOf([]))),
    http.get('/api/staff/orders', ({ request }) =>
      HttpResponse.json({
        ...listOf(request.url.includes('limit=100') ? orders : shown),
        total: orders.length,
      }),
    ),
    http.get('/api/staff/order-batch', () => HttpResponse.json({ items: orders })),
  )
  const pages = { '/admin/orders': ordersRoute, '/admin/orders/print': printRoute }
  return (await renderRoute(pages, { url, layout: signedIn })).user
}

/** Selects them all from a first page that has only one. Gives what is sent to be shipped. */
async function startShipping(orders, answer) {
  const sent = []
  const user = await open('/admin/orders', orders, orders.slice(0, 1))
  mockApi.use(
    http.post('/api/staff/orders/:number/ship', async ({ params, request }) => {
      const key = request.headers.get('Idempotency-Key')
      sent.push({ number: Number(params.number), key, ...(await request.json()) })
      return answer(sent) ?? HttpResponse.json({})
    }),
  )
  await user.click(await screen.findByLabelText('Select order #1001'))
  await user.click(screen.getByText(`Select all ${orders.length}`))
  await waitFor(() => expect(screen.queryByText(/Select all/)).toBeNull())
  await user.click(screen.getByText('Mark as shipped'))
  await user.selectOptions(await screen.findByLabelText('Carrier'), 'DHL')
  return { user, sent }
}

const dialog = () => within(document.querySelector('dialog'))

test('each order ships or fails by itself, and says which', async () => {
  const orders = [order(1001), order(1002, { paymentStatus: 'awaiting' }), order(1003), order(1004)]
  const { user, sent } = await startShipping(orders, ({ length }) =>
    length === 2 ? refusal('not_allowed') : undefined,
  )
  expect(dialog().getByText('#1002 · Buyer 1002: Awaiting payment')).toBeVisible()
  await user.click(dialog().getByLabelText(/#1001/))
  await user.paste('A1111111\nB2222222\nC3333333')
  await user.keyboard('{Enter}')
  expect([sent, document.activeElement]).toEqual([[], dialog().getByLabelText(/#1003/)])

  await user.click(dialog().getByText('Ship 3 orders'))
  await dialog().findByText('2 orders shipped. These failed: #1003.')
  expect(sent).toMatchObject([
    { number: 1001, carrier: 'DHL', tracking: 'A1111111' },
    { number: 1003, tracking: 'B2222222' },
    { number: 1004, tracking: 'C3333333' },
  ])
  expect(dialog().getByLabelText(/#1003/)).toHaveAccessibleDescription(/order has changed/)
  expect(dialog().getByLabelText(/#1003/)).toHaveValue('B2222222')
})

test('an order that changed meanwhile says how, and isn’t offered again', async () => {
  const orders = [order(1001), order(1002)]
  const { user } = await startShipping(orders, ({ length }) => {
    orders[length - 1].status = length === 1 ? 'shipped' : 'cancelled'
    return length === 2 ? refusal('not_allowed') : undefined
  })
  await user.click(dialog().getByText('Ship 2 orders'))
  await dialog().findByText('#1002 · Buyer 1002: Cancelled')
  await dialog().findByText('1 order shipped. These failed: #1002.')
  expect(dialog().getByText('Done')).toBeVisible()
})

test('the ticks outlast a look at an order', async () => {
  const user = await open('/admin/orders', [order(1001)])
  await user.click(await screen.findByLabelText('Select order #1001'))
  cleanup()
  await open('/admin/orders', [order(1001)])
  expect(await screen.findByLabelText('Select order #1001')).toBeChecked()
})

test('after a lost answer, the rest are sent again under the same key', async () => {
  const { user, sent } = await startShipping(
    [order(1001), order(1002), order(1003)],
    ({ length }) => (length === 2 ? HttpResponse.error() : undefined),
  )
  await user.click(dialog().getByText('Ship 3 orders'))
  await dialog().findByText(/1 order shipped. The connection dropped/)
  await user.click(dialog().getByText('Ship 2 orders'))
  await dialog().findByText('3 orders shipped.')
  expect(sent.map(({ number }) => number)).toEqual([1001, 1002, 1002, 1003])
  expect(sent[2].key).toBe(sent[1].key)
})

test('the picking list adds up each variant of the orders that are still here', async () => {
  await open('/admin/orders/print?numbers=1001,1002,1003', [
    order(1001),
    order(1002, { lines: [line('Shirt', 2), line('Hat', 1)] }),
    order(1003, { status: 'cancelled' }),
  ])
  const list = (await screen.findByText('Picking list')).closest('article')
  const rows = [...list.querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map(({ textContent }) => textContent),
  )
  expect(rows).toEqual([
    ['Hat#1002', '1'],
    ['Shirt#1001, #1002\u00a0×\u00a02', '3'],
  ])
  expect(list).toHaveTextContent('cancelled: #1003')
  expect(screen.getAllByText('Thank you for your order')).toHaveLength(3)
})
