import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as signedIn from './signed-in'
import * as tillRoute from './till'

const at = '2026-03-02T16:00:00.000Z'
const cash = (amount) => ({ cash: amount, terminal: 0, transfer: 0 })
const till = {
  ...{ id: 't', currency: 'MXN', openedAt: at, openedBy: 'Ana', float: 500_00, movements: [] },
  ...{ takings: cash(580_00), expected: cash(1080_00), closing: null },
  refundsDue: [{ order: 1017, amount: 580_00 }],
}

async function open() {
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@example.com', role: 'staff' } }),
    ),
    http.get('/api/staff/tills', () => HttpResponse.json({ ...listOf([]), open: till })),
  )
  return renderRoute({ '/admin/till': tillRoute }, { url: '/admin/till', layout: signedIn })
}

test('a count warns of refunds that wait, and shows how it closed though its answer was lost', async () => {
  const { user } = await open()
  const closed = { ...till, closing: { at, by: 'Ana', counted: cash(500_00), note: null } }
  await user.click(await screen.findByText('Count and close'))
  expect(screen.getByRole('dialog')).toHaveTextContent(/#1017 \(MX\$580\.00\)/)
  mockApi.use(
    http.post('/api/staff/tills/t/close', () => HttpResponse.error()),
    http.get('/api/staff/tills', () => HttpResponse.json({ ...listOf([closed]), open: null })),
  )
  await user.type(screen.getByLabelText(/^Cash/, { selector: 'input' }), '500')
  await user.click(screen.getByRole('dialog').querySelector('[type=submit]'))
  await screen.findByText('Print')
})

test('the payments behind a till’s figures lead to their orders', async () => {
  const { user } = await open()
  const payment = { at, kind: 'payment', tender: 'cash', amount: 580_00, order: 1016 }
  mockApi.use(http.get('/api/staff/tills/t/payments', () => HttpResponse.json(listOf([payment]))))
  await user.click(await screen.findByText('See its payments'))
  expect(await screen.findByText('#1016')).toHaveAttribute('href', '/admin/orders/1016')
})
