import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { beforeEach, expect, test } from 'vitest'
import { announce, waitingEvents } from '~/shop/store/shop-events'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import { Analytics, ConsentButton } from './analytics'
import { consentStore } from './consent-store'

const BOTH = { google: 'G-AB12CD34EF', meta: '1234567890123456' }

function Page() {
  return (
    <>
      <ConsentButton />
      <Analytics />
    </>
  )
}

async function open(analytics) {
  mockApi.use(http.get('/api/shop/site', () => HttpResponse.json({ ...site, analytics })))
  return (await renderRoute({ '/': { default: Page } }, { url: '/' })).user
}

const frames = () =>
  [...document.querySelectorAll('iframe')].map((each) => each.getAttribute('src'))

/** Plays the frame's page and Google's script arriving. Gives the events that it is then told. */
function loadGoogle() {
  const frame = document.querySelector('iframe')
  frame.contentDocument.write('<title>google</title>')
  frame.dispatchEvent(new Event('load'))
  frame.contentDocument.querySelector('script').dispatchEvent(new Event('load'))
  const { dataLayer } = frame.contentWindow
  return () => [...dataLayer].filter(([command]) => command === 'event').map(([, name]) => name)
}

const line = { variantId: 'a', productId: 1, name: 'Blusa', variantName: '', quantity: 1 }
const contents = { currency: 'MXN', shipping: 0, tax: 0, lines: [{ ...line, total: 500_00 }] }
const purchase = { type: 'purchase', order: { number: 1001, total: 500_00, contents } } as const

beforeEach(() => {
  waitingEvents.length = 0
})

test('a shop with no id has nothing to choose', async () => {
  await open(null)
  expect(screen.queryByText('Cookie preferences')).toBeNull()
})

test('a vendor that the owner adds later is asked about, and gets nothing until then', async () => {
  consentStore.set({ google: true })
  const user = await open(BOTH)
  await screen.findByText(/cookies from Google and Meta/)
  expect(frames()).toEqual(['/frames/google'])

  await user.click(screen.getByText('Accept'))
  expect(frames()).toEqual(['/frames/google', '/frames/meta'])
  expect(screen.queryByText('Accept')).toBeNull()
})

test('what was added or bought before a yes is never told', async () => {
  const user = await open({ google: BOTH.google })
  const accept = await screen.findByText('Accept')
  announce({ type: 'cart', line: { ...line, price: 500_00 } })
  announce(purchase)
  await user.click(accept)
  expect(loadGoogle()()).toEqual(['page_view'])
})

test('a purchase that beats the script is told once, by the next page that may', async () => {
  const user = await open({ google: BOTH.google })
  await user.click(await screen.findByText('Accept'))
  announce(purchase)
  history.pushState(null, '', '/orders/abc')
  const onOrderPage = frames()
  history.pushState(null, '', '/')
  expect(onOrderPage).toEqual([])

  const add = () => announce({ type: 'cart', line: { ...line, price: 500_00 } })
  add()
  const told = loadGoogle()
  add()
  expect(told()).toEqual(['page_view', 'add_to_cart', 'purchase', 'add_to_cart'])
})

test('a yes is taken back from the footer, along with the vendors’ frames and cookies', async () => {
  const user = await open(BOTH)
  await user.click(await screen.findByText('Accept'))
  for (const name of ['_ga', '_ga_AB12', '_fbp']) document.cookie = `${name}=1; Path=/`
  const button = screen.getByText('Cookie preferences')

  await user.click(button)
  expect(await screen.findByRole('region')).toHaveTextContent('For now you accept them.')
  expect(screen.getByRole('region')).toHaveFocus()
  await user.click(screen.getByText('Decline'))

  expect(frames()).toEqual([])
  expect(document.cookie).not.toMatch(/_ga|_fbp/)
  expect(button).toHaveFocus()
})
