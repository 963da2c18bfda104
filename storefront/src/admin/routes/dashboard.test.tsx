import { fireEvent, screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as dashboard from './dashboard'
import * as signedIn from './signed-in'

const done = { contact: true, product: false, payment: false, shipping: false, email: false }
const view = {
  period: { from: '2026-12-30', to: '2026-12-31' },
  figures: { sales: 1500_00, orders: 3, products: 4, customers: 2 },
  apart: { held: 890_00, credit: 0 },
  before: {
    period: { from: '2026-12-28', to: '2026-12-29' },
    figures: { sales: 1000_00, orders: 0, products: 8, customers: 2 },
  },
  chart: {
    step: 'day',
    bars: [
      { at: '2026-12-30', sales: 0 },
      { at: '2026-12-31', sales: 1500_00 },
    ],
  },
  ...{
    popularProducts: [],
    recentOrders: [],
    catalogSize: 0,
    setup: { done, hasDemo: true, testKeys: [] },
  },
  origins: {
    channels: [
      { channel: 'shop', sales: 1000_00, orders: 2 },
      { channel: 'whatsapp', sales: 500_00, orders: 1 },
    ],
    sources: [{ source: null, sales: 600_00, orders: 1 }],
    otherSources: { sales: 400_00, orders: 1 },
  },
  attention: { confirm: 2, ship: 0, attention: 0, lowStock: 1, messages: 0, reviews: 0, emails: 3 },
}

async function open(url = '/admin') {
  const asked = []
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@example.com', role: 'admin' } }),
    ),
    http.get('/api/staff/dashboard', ({ request }) => {
      asked.push(Object.fromEntries(new URL(request.url).searchParams))
      return HttpResponse.json(view)
    }),
  )
  const { user } = await renderRoute({ '/admin': dashboard }, { url, layout: signedIn })
  await screen.findByText('Total Sales')
  return { user, asked }
}

const linkOf = (text) => screen.getByText(text).closest('a').getAttribute('href')

test('shows figures against the period before, and links to what is waiting', async () => {
  await open()
  expect(screen.getByLabelText('Total Sales').textContent).toMatch(/1,500\.00\+50%was .*1,000\.00/)
  expect(screen.getByLabelText('Orders', { selector: '[role=group]' }).textContent).not.toContain(
    '%',
  )
  expect(screen.getByLabelText(/^Sales by day\. Highest: Dec 31, .*1,500\.00/)).toBeTruthy()
  expect(screen.getByText(/^Held for no sale, apart: .*890\.00/)).not.toHaveTextContent('Gift')
  expect(linkOf('payments to confirm')).toBe('/admin/orders?needs=confirm')
  expect(linkOf('product low on stock')).toBe('/admin/products?status=low-stock')
  expect(linkOf('emails that couldn’t be sent')).toBe('/admin/failed-emails')
  expect(screen.queryByText(/to ship/)).toBeNull()
  expect(linkOf('Choose how to be paid')).toBe('/admin/settings?tab=payment')
  expect(screen.getByText('1 of 5 steps done')).toBeTruthy()
})

test('says which channels and sources sold, and a channel leads to its orders of the period', async () => {
  await open()
  expect(linkOf('WhatsApp')).toBe('/admin/orders?channel=whatsapp&from=2026-12-30&to=2026-12-31')
  expect(screen.getByText('Direct or unknown').closest('li')).toHaveTextContent(/1 order.*600\.00/)
  expect(screen.getByText('Other sources').closest('li')).toHaveTextContent('400.00')
})

test('asks for a custom period only once it is a possible one', async () => {
  const { user, asked } = await open('/admin?from=2026-12-30&to=2026-12-31')
  fireEvent.change(screen.getByLabelText('From'), { target: { value: '2027-01-05' } })
  await user.click(screen.getByText('Show figures'))
  await screen.findByText('It can’t be before the start date.')

  fireEvent.change(screen.getByLabelText('To'), { target: { value: '2027-01-09' } })
  await user.click(screen.getByText('Show figures'))
  await waitFor(() => expect(asked.map(({ from }) => from)).toEqual(['2026-12-30', '2027-01-05']))
})

test('removes the demo after a confirmation, again if that failed, and trial orders only if asked', async () => {
  const { user } = await open()
  const replies = [refusal('failed'), HttpResponse.json({ removed: true })]
  const asked = []
  mockApi.use(
    http.get('/api/staff/demo/trial-orders', () => HttpResponse.json({ numbers: [1201, 1204] })),
    http.post('/api/staff/demo/remove', async ({ request }) => {
      asked.push((await request.json()).trialOrders)
      return replies.shift()
    }),
  )
  await user.click(screen.getByText('Remove demo data'))
  const dialog = within(document.querySelector('dialog'))
  const trials = await dialog.findByLabelText(/^Also delete my 2 trial orders.*#1201, #1204/)
  expect(replies).toHaveLength(2)

  await user.click(dialog.getByText('Remove demo data'))
  await dialog.findByText('The removal didn’t finish. Try again.')
  await user.click(trials)
  await user.click(dialog.getByText('Remove demo data'))
  await waitFor(() => expect(document.querySelector('dialog')).toBeNull())
  expect(asked).toEqual([[], [1201, 1204]])
})
