import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { useMoment } from '~/lib/use-moment'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import * as admin from './admin'

test('staff read dates on the shop’s clock, wherever their device is', async () => {
  const timeZone = 'America/Tijuana'
  mockApi.use(http.get('/api/shop/site', () => HttpResponse.json({ ...site, timeZone })))
  const Moment = () => <time>{useMoment()('2027-01-01T07:30:00Z')}</time>
  await renderRoute({ '/admin': { default: Moment } }, { url: '/admin', layout: admin })
  expect(await screen.findByRole('time')).toHaveTextContent(/Dec 31, 2026, 11:30/)
})
