import { fireEvent, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as discounts from './discounts'
import * as signedIn from './signed-in'

const URL = '/admin/discounts'
const PATH = '/api/staff/discounts'
const row = {
  id: 'a',
  kind: 'buy-pay',
  buy: 3,
  pay: 2,
  active: true,
  name: {},
  scope: null,
  named: [],
}
const preview = { ...listOf([]), belowCost: 0, uncosted: 0, sample: null }

async function open(rows, ...handlers) {
  mockApi.use(
    ...handlers,
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'a@b.mx', role: 'admin' } }),
    ),
    http.get(PATH, () => HttpResponse.json(listOf(rows))),
    http.post(`${PATH}/preview`, () => HttpResponse.json(preview)),
  )
  await renderRoute({ [URL]: discounts }, { url: URL, layout: signedIn })
}

const press = async (name) => userEvent.click((await screen.findAllByRole('button', { name }))[0])

test('a new shop is told the rule, and a code that is missing or taken is named', async () => {
  await open(
    [],
    http.post(PATH, () => refusal('invalid', { fields: { code: 'Must be unique' } })),
  )
  await screen.findByText('No discounts yet')
  expect(screen.getByText(/^A product gets its best sale/)).toBeVisible()
  await press('New discount')
  await press(/^Welcome code/)

  await press('Save discount')
  expect(screen.getByLabelText('Code')).toHaveFocus()
  await userEvent.keyboard('hola')
  await press('Save discount')

  await screen.findByText('Another discount has this code.')
  expect(screen.getByLabelText('Code')).toHaveValue('hola')
})

test('nothing below cost is saved until the owner says so, and an edit sends only what changed', async () => {
  const sent = []
  await open(
    [row],
    http.get(`${PATH}/a`, () => HttpResponse.json({ ...row, results: {} })),
    http.post(`${PATH}/preview`, () => HttpResponse.json({ ...preview, belowCost: 2 })),
    http.patch(`${PATH}/a`, async ({ request }) =>
      HttpResponse.json({ n: sent.push(await request.json()) }),
    ),
  )
  await press('Edit 3 for 2')
  await userEvent.type(await screen.findByLabelText('Items paid for'), '{Backspace}1')

  await press('Save discount')
  await screen.findByText('Sell below cost?')
  expect(sent).toEqual([])
  await press('Save anyway')

  await waitFor(() => expect(sent).toEqual([{ pay: 1, name: {} }]))
})

test('a new discount that is already over is not saved', async () => {
  await open([])
  await press('New discount')
  await press(/^3 for 2/)
  fireEvent.change(screen.getByLabelText('Last day'), { target: { value: '2020-01-03' } })

  await press('Save discount')

  expect(screen.getByLabelText('Last day')).toHaveAccessibleDescription(/already passed/)
})

test('a list that is left open follows the clock', async () => {
  await open([{ ...row, endsAt: new Date(Date.now() + 1500).toISOString() }])
  expect(await screen.findByText('Expired')).toBeVisible()
})
