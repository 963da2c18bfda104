import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import { MonthlyPlan } from './monthly-plan'

const plans = [
  { months: 3, from: 1_000_00, fromPrice: 1_100_00 },
  { months: 6, from: 2_000_00, fromPrice: 2_200_00 },
]

test.each([
  [{ amount: 1_190_00 }, /^3 meses sin intereses de \$396\.67 con tarjetas/],
  [{ amount: 2_200_00 }, /^6 meses sin intereses de \$366\.67/],
  [{ amount: 1_099_99 }, /^$/],
  [{ amount: 1_000_00, among: ['card'] }, /de \$333\.34/],
  [{ amount: 999_99, among: ['card'] }, /^$/],
  [{ amount: 5_000_00, among: ['transfer', 'oxxo'] }, /^$/],
  [{ amount: 5_000_00, among: ['transfer', 'mercado-pago'] }, /por Mercado Pago/],
])('%o reads %s', async (props, text) => {
  const installments = { plans, methods: ['card', 'mercado-pago'] }
  mockApi.use(http.get('/api/shop/site', () => HttpResponse.json({ ...site, installments })))
  const page = () => (
    <main>
      <MonthlyPlan {...props} />
    </main>
  )
  await renderRoute({ '/': { default: page } }, { url: '/', locale: 'es' })
  expect(screen.getByRole('main').textContent).toMatch(text)
})
