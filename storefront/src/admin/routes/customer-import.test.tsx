import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as customerImport from './customer-import'
import * as signedIn from './signed-in'

const PATH = '/admin/customers/import'
const API = '/api/staff/customer-imports'

const result = { create: 0, update: 1, skip: 0, leftOut: 0 }
const done = { id: 'a', startedAt: '2026-01-05T18:00:00Z', state: 'done', result, undone: {} }
const preview = {
  layout: 'sheet',
  encoding: 'utf-8',
  columns: [{ header: 'OK?', field: null, sample: 'yes' }],
  totals: { ...result, errors: 0, warnings: 0, consenting: 0 },
  items: [
    {
      row: 2,
      name: 'Ana',
      action: 'update',
      addresses: [],
      changes: [{ field: 'marketing', from: true, to: false }],
    },
  ],
  problems: [],
}

async function open(...handlers) {
  mockApi.use(
    ...handlers,
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@example.com', role: 'staff' } }),
    ),
    http.post(`${API}/preview`, () => HttpResponse.json(preview)),
    http.get(`${API}/last`, () => HttpResponse.json({ last: done })),
  )
  return renderRoute({ [PATH]: customerImport }, { url: PATH, layout: signedIn })
}

test('changes are shown first, and a lost answer is asked for again under the same key', async () => {
  const tries = []
  const { user } = await open(
    http.post(API, ({ request }) => {
      tries.push([
        request.headers.get('Idempotency-Key'),
        new URL(request.url).searchParams.get('mapping'),
      ])
      return tries.length === 1 ? HttpResponse.error() : HttpResponse.json(done)
    }),
  )
  // jsdom's files can't be read this way.
  const file = Object.assign(new File([], 'a.csv'), { arrayBuffer: async () => new ArrayBuffer(1) })
  await user.upload(await screen.findByLabelText(/Choose a file/), file)
  expect((await screen.findByText('Accepts marketing')).nextSibling).toHaveTextContent(/yes.*no/)
  await user.click(screen.getByText('Columns'))
  await user.selectOptions(await screen.findByLabelText('OK?'), 'Accepts marketing')

  await waitFor(() => expect(screen.getByText('Import 1 customer')).toBeEnabled())
  await user.click(screen.getByText('Import 1 customer'))
  await screen.findByRole('alert')
  await user.click(screen.getByText('Import 1 customer'))
  expect(await screen.findByText(/your customers are in the shop/)).toBeVisible()
  expect(tries).toEqual([tries[1], [expect.any(String), '{"OK?":"marketing"}']])
})

test('undoing asks first, and says who was left alone', async () => {
  const undone = { ...done, state: 'undone', undone: { removed: 3, restored: 1, kept: 2 } }
  const { user } = await open(
    http.post(`${API}/a/undo`, () => {
      mockApi.use(http.get(`${API}/last`, () => HttpResponse.json({ last: undone })))
      return HttpResponse.json(undone)
    }),
  )
  await user.click(await screen.findByText('Undo import'))
  await user.click(screen.getByText('Yes, undo it'))
  expect(
    await screen.findByText(
      /3 customers were removed. 1 customer is back as before. 2 were left alone/,
    ),
  ).toBeVisible()
  expect(screen.queryByText('Undo import')).toBeNull()
})

test('an import that is no longer the last says why it can’t be undone', async () => {
  const { user } = await open(http.post(`${API}/a/undo`, () => refusal('not_last_import')))
  await user.click(await screen.findByText('Undo import'))
  await user.click(screen.getByText('Yes, undo it'))
  expect(await screen.findByText(/Only the last import can be undone/)).toBeVisible()
})
