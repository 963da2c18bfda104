import { cleanup, screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import { typeAsScanner } from '~/testing/type-as-scanner'
import * as signedIn from './signed-in'
import * as stockroom from './stockroom'

const variants = ['S', 'M'].map((name) => ({ id: name, name, price: 100, stock: 5 }))
const dress = { id: 1, name: 'Dress', picture: null, variants }
const SERVERS_TIME = '2020-01-01T10:00:00.000Z'

/** Each try to save gets the next reply, and is kept in `sent`. */
async function open(tab, replies = [], sent = []) {
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@example.com', role: 'staff' } }),
    ),
    http.get('/api/staff/sales/products', () =>
      HttpResponse.json({ ...listOf([dress]), asOf: SERVERS_TIME }),
    ),
    http.post('/api/staff/stockroom/:job', async ({ request }) => {
      sent.push({ key: request.headers.get('Idempotency-Key'), body: await request.json() })
      return replies.shift()
    }),
  )
  const url = `/admin/stockroom?tab=${tab}`
  const { user } = await renderRoute({ '/admin/stockroom': stockroom }, { url, layout: signedIn })
  return { user, sent }
}

async function addAll(user) {
  await user.type(await screen.findByRole('searchbox'), 'dre')
  await user.click(await screen.findByText('All'))
}

test('a list whose answer was lost is sent under the same key after a reload', async () => {
  const { user, sent } = await open('receive', [HttpResponse.error()])
  await addAll(user)
  await user.click(screen.getByText('Receive 2 units'))
  await screen.findByRole('alert')

  cleanup()
  const items = variants.map(({ id }) => ({ variantId: id, before: 5, stock: 6 }))
  const again = await open('receive', [HttpResponse.json({ items })], sent)
  await again.user.click(await screen.findByText('Receive 2 units'))
  await screen.findByText('You received 2 units.')
  expect(sent).toEqual([sent[0], sent[0]])

  await again.user.click(screen.getByText('Make their labels'))
  await screen.findByText('Prepare 2 labels')
})

test('a refusal shows on its line, and the list stays', async () => {
  const { user } = await open('receive', [
    refusal('invalid', { fields: { 'lines.1': 'It is gone.' } }),
  ])
  await addAll(user)
  await user.click(screen.getByText('Receive 2 units'))
  const [onLine] = await screen.findAllByText('It is gone.')
  expect(onLine.closest('li')).toHaveTextContent('Dress, M')
})

test('a count goes by the server’s clock, and a size that nobody found is 0', async () => {
  const { user, sent } = await open('count', [refusal('failed')])
  await addAll(user)
  await user.click(screen.getByLabelText('Add Dress, M'))
  screen.getByText('The shop had 5 (-4)')
  screen.getByText(/^1 variant that had stock will be left at 0/)
  await user.click(screen.getByText('Save the count'))
  await screen.findByRole('alert')

  const since = expect.stringMatching(/^2020-01-01T10:0/)
  expect(sent[0].body.lines).toEqual([
    { variantId: 'M', count: 1, since },
    { variantId: 'S', count: 0, since },
  ])
})

test('a code that several variants share asks which one', async () => {
  const { user } = await open('receive')
  await screen.findByRole('searchbox')
  await typeAsScanner(user, 'SHARED')
  await screen.findByText('Several have that code')
  await user.click(screen.getByLabelText('Add Dress, S'))
  await screen.findByText('Receive 1 unit')
})
