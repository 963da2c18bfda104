import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as activity from './activity'
import * as signedIn from './signed-in'

const at = '2026-01-01T03:00:00Z'
const entries = [
  {
    ...{ id: 'a', at, by: 'owner@example.com', kind: 'discount', subject: 'VERANO' },
    changes: [
      { what: 'minimum', from: null, to: 500_00 },
      { what: 'endsAt', from: at, to: null },
    ],
  },
  {
    ...{ id: 'b', at, by: null, kind: 'erasure', subject: '' },
    changes: [{ what: 'account' }, { what: 'kept', to: 1042 }],
  },
]

async function open(entries) {
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'owner@example.com', role: 'admin' } }),
    ),
    http.get('/api/staff/activity', () => HttpResponse.json(listOf(entries))),
  )
  await renderRoute({ '/admin/activity': activity }, { url: '/admin/activity', layout: signedIn })
}

test('discounts and erasures are told in words, on the shop’s clock', async () => {
  await open(entries)
  expect(await screen.findByText(/^Minimum purchase: empty → .*500\.00$/)).toBeVisible()
  expect(screen.getByText(/^Ends: Dec 31, 2025, 9:00.* → empty$/)).toBeVisible()
  expect(screen.getByText(/^Order #1042 keeps/).closest('tr')).toHaveTextContent(
    'The account’s owner',
  )
})

test('an import is told in the reader’s language, with its units only if they changed', async () => {
  const entry = (id, from, to) => ({
    ...{ id, at, by: null, kind: 'stock', subject: `Importación ${id}` },
    subjects: { es: `Importación ${id}`, en: `Import ${id}` },
    changes: [{ what: 'import', from, to }],
  })
  await open([entry('a', 0, 0), entry('b', 2, 9)])
  expect((await screen.findByText('Import a')).closest('tr')).not.toHaveTextContent('→')
  expect(screen.getByText('Import b').closest('tr')).toHaveTextContent('2 → 9 units')
})
