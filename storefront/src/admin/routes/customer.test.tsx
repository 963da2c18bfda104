import { screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as customerRoute from './customer'
import * as signedIn from './signed-in'

const customer = {
  id: 'a',
  name: 'Ana',
  notes: '',
  since: '2026-01-05T18:00:00Z',
  orders: 2,
  spent: 0,
  undelivered: 2,
  addresses: [],
  marketing: null,
}

async function open(shown, handler) {
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@example.com', role: 'staff' } }),
    ),
    http.get('/api/staff/customers/a', () => HttpResponse.json({ ...customer, ...shown })),
    http.get('/api/staff/orders', () => HttpResponse.json(listOf([]))),
    handler,
  )
  const pages = { '/admin/customers/:id': customerRoute }
  return renderRoute(pages, { url: '/admin/customers/a', layout: signedIn })
}

test('erasing warns of undelivered orders, and explains a refusal', async () => {
  const { user } = await open(
    {},
    http.delete('/api/staff/customers/a', () => refusal('forbidden')),
  )
  await user.click(await screen.findByText('Erase their data'))
  const dialog = document.querySelector('dialog')
  expect(dialog.textContent).toContain('2 orders are still to be delivered')
  expect(dialog.textContent).toContain('until it is delivered or cancelled')

  await user.click(screen.getByText('Yes, erase it'))
  expect(dialog.contains(await screen.findByText(/someone on the team/))).toBe(true)
})

test('consent shows when and where it came from, and can be withdrawn', async () => {
  const marketing = { accepts: true, at: '2025-03-04T18:00:00Z', source: 'shopify' }
  const { user } = await open(
    { marketing },
    http.put('/api/staff/customers/a/marketing', async ({ request }) =>
      HttpResponse.json({ ...customer, marketing: { ...marketing, ...(await request.json()) } }),
    ),
  )
  expect(await screen.findByText(/2025 · Source: Shopify/)).toBeVisible()
  await user.click(screen.getByText('Withdraw their consent'))
  expect(await screen.findByText('Declines marketing')).toBeVisible()
})

test('correcting an address sends only the part that changed', async () => {
  const address = { id: 'x', street: '1 Elm St', municipality: 'Austn', country: 'US' }
  const sent = []
  const { user } = await open(
    { addresses: [address] },
    http.patch('/api/staff/customers/a/addresses/x', async ({ request }) => {
      sent.push(await request.json())
      return HttpResponse.json({ ...customer, addresses: [{ ...address, ...sent[0] }] })
    }),
  )
  await user.click(await screen.findByText('Edit'))
  await user.clear(screen.getByLabelText('City or municipality'))
  await user.type(screen.getByLabelText('City or municipality'), 'Austin')
  await user.click(within(screen.getByRole('dialog')).getByText('Save changes'))
  expect(await screen.findByText('1 Elm St Austin US')).toBeVisible()
  expect(sent).toEqual([{ municipality: 'Austin' }])
})

test('saving sends only what was changed, and then shows the notes as they were merged', async () => {
  const sent = []
  const { user } = await open(
    { notes: 'Size M' },
    http.patch('/api/staff/customers/a', async ({ request }) => {
      sent.push(await request.json())
      return HttpResponse.json({ ...customer, notes: 'Size M!\nAllergic to nickel' })
    }),
  )
  const notes = await screen.findByDisplayValue('Size M')
  const save = () => user.click(notes.form.querySelector('[type=submit]'))
  await user.type(notes, '!')
  await save()
  await waitFor(() => expect(notes).toHaveValue('Size M!\nAllergic to nickel'))
  await user.type(screen.getByDisplayValue('Ana'), ' Paz')
  await save()
  await waitFor(() =>
    expect(sent).toEqual([
      { notes: 'Size M!', seenNotes: 'Size M' },
      { name: 'Ana Paz', seenNotes: 'Size M!\nAllergic to nickel' },
    ]),
  )
})
