import { screen, waitFor, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as links from './links'
import * as signedIn from './signed-in'
import { sheet } from './testing/import-screen'

const URL = '/admin/links'

const redirects = [
  { id: 'a', from: '/rebajas', to: '/pages/gone', state: 'broken' },
  { id: 'b', from: '/products/saco', to: '/about', state: 'unused' },
]

async function open(...handlers) {
  const answer = (path, body) => http.get(`/api/${path}`, () => HttpResponse.json(body))
  const missing = { id: 'm', path: '/pages/envios', visits: 12, lastSeenAt: '2026-05-01T12:00:00Z' }
  mockApi.use(
    ...handlers,
    answer('users/me', { user: { email: 'a@b.mx', role: 'staff' } }),
    answer('staff/redirects', listOf(redirects)),
    answer('staff/missing-pages', { items: [missing] }),
  )
  await renderRoute({ [URL]: links }, { url: URL, layout: signedIn })
  await screen.findByText('/rebajas')
}

const press = async (name, role = 'button') =>
  userEvent.click(await screen.findByRole(role, { name }))

test('the list says which redirects do no good, and an edit sends only what changed', async () => {
  let sent
  await open(
    http.patch('/api/redirects/a', async ({ request }) => {
      sent = await request.json()
      return HttpResponse.json({ doc: { ...redirects[0], ...sent } })
    }),
  )
  expect(screen.getByRole('row', { name: /rebajas/ })).toHaveTextContent('There is no page there')
  expect(screen.getByRole('row', { name: /saco/ })).toHaveTextContent('Not in use')

  await press('Edit /rebajas')
  await userEvent.type(screen.getByLabelText('Leads to'), '-2')
  await press('Save')

  await waitFor(() => expect(sent).toEqual({ to: '/pages/gone-2' }))
})

test('a 404 starts a redirect, whose refusal shows at its field with what was typed', async () => {
  const errors = [{ data: { errors: [{ path: 'to', message: 'It must lead to this shop.' }] } }]
  await open(http.post('/api/redirects', () => HttpResponse.json({ errors }, { status: 400 })))

  await press('Not found (1)', 'tab')
  await press('Redirect /pages/envios')
  const to = screen.getByLabelText('Leads to')
  await userEvent.type(to, 'other.example')
  await press('Save')

  await waitFor(() => expect(to).toHaveAccessibleDescription(/It must lead to this shop/))
  expect(to).toHaveFocus()
  expect([screen.getByLabelText('Old link').value, to.value]).toEqual([
    '/pages/envios',
    'other.example',
  ])
})

test('a file is checked first, and only then are its sound rows imported', async () => {
  const problems = [{ row: 4, column: 'To', level: 'error', message: 'It goes in circles.' }]
  const outcome = { added: 2, changed: 1, unchanged: 0, leftOut: 1, problems }
  const asked = []
  await open(
    http.post('/api/staff/redirect-imports*', ({ request }) => {
      asked.push(request.url.split('redirect-imports')[1])
      return HttpResponse.json(outcome)
    }),
  )

  await press('Import')
  const dialog = screen.getByRole('dialog')
  await userEvent.upload(dialog.querySelector('input'), sheet('redirects.csv'))
  expect(await within(dialog).findByText('It goes in circles.')).toBeVisible()
  expect(asked).toEqual(['/preview'])

  await press('Import 3 redirects')
  await waitFor(() => expect(dialog).not.toBeInTheDocument())
  expect(asked).toEqual(['/preview', '?skipErrors=1'])
})
