import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import useSWR from 'swr'
import { expect, test } from 'vitest'
import { FakeEventSource, streamFails, streamSays } from '~/testing/fake-event-source'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import { buyerOrderApiPath, useLiveOrder } from './use-live-order'

const PATH = buyerOrderApiPath('abc')
const unpaid = { status: 'processing', paymentStatus: 'awaiting' }

function Page() {
  const { data: order } = useSWR(PATH, { fallbackData: unpaid, revalidateOnMount: false })
  useLiveOrder(order, PATH, 'abc')
  return <p>{order.paymentStatus}</p>
}

test.each([
  ['tells of a change', () => streamSays('change', { topic: 'order' })],
  ['comes back', () => streamSays('ready')],
  ['is refused', () => streamFails({ isRefused: true })],
])('an order turns to paid when its stream %s, and then lets the stream go', async (_, hear) => {
  mockApi.use(http.get(PATH, () => HttpResponse.json({ ...unpaid, paymentStatus: 'paid' })))
  await renderRoute({ '/': { default: Page } }, { url: '/' })
  await waitFor(() => expect(FakeEventSource.open).toMatchObject([{ url: `${PATH}/events` }]))
  expect(screen.getByText('awaiting')).toBeVisible()
  hear()
  expect(await screen.findByText('paid')).toBeVisible()
  expect(FakeEventSource.open).toEqual([])
})
