import { act, screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test, vi } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import * as shop from './shop'

test('a page that could not be reached shows the error in the frame, and is tried again', async () => {
  const loader = vi.fn().mockRejectedValueOnce(new Error('Failed to fetch')).mockResolvedValue(null)
  await renderRoute(
    { '/': { loader, default: () => <h1>Back again</h1> } },
    { url: '/', layout: shop },
  )

  expect(screen.getByRole('main')).toHaveTextContent(
    /Unexpected Application Error.*Failed to fetch/,
  )
  expect(await screen.findByRole('heading', { name: 'Back again' })).toBeVisible()
})

test('the header works while the menu is open, and the page under it does not', async () => {
  const { user, router } = await renderRoute(
    { '/en': { default: () => null }, '/en/cart': { default: () => <h1>Your cart</h1> } },
    { url: '/en', layout: shop },
  )
  const showModal = vi.spyOn(HTMLDialogElement.prototype, 'showModal')
  const menu = screen.getByRole('button', { name: 'Menu' })

  await user.click(menu)
  expect(showModal).not.toHaveBeenCalled()
  expect(screen.getByRole('main')).toHaveAttribute('inert')
  await user.keyboard('{Escape}')
  expect(menu).toHaveFocus()
  expect(menu).toHaveAttribute('aria-expanded', 'false')

  await user.click(menu)
  await user.click(screen.getByRole('link', { name: /^Cart/ }))
  // The router has moved before React has: going back sooner would leave nothing to come back from.
  await screen.findByRole('heading', { name: 'Your cart' })
  expect(router.state.location.pathname).toBe('/en/cart')
  await act(() => router.navigate(-1))
  expect(screen.queryByRole('dialog')).toBeNull()
})

test('the menu closes when a link is followed', async () => {
  const page = { default: () => null }
  const { user, router } = await renderRoute(
    { '/en': page, '/en/products': page },
    { url: '/en', layout: shop },
  )

  await user.click(screen.getByRole('button', { name: 'Menu' }))
  await user.click((await screen.findByRole('dialog')).querySelector('a[href="/en/products"]'))

  expect(router.state.location.pathname).toBe('/en/products')
  expect(screen.queryByRole('dialog')).toBeNull()
  await waitFor(() => expect(screen.getByRole('main')).toHaveFocus())
})

async function openShop(changes) {
  mockApi.use(http.get('/api/shop/site', () => HttpResponse.json({ ...site, ...changes })))
  const page = { default: () => null }
  return renderRoute({ '/en': page, '/en/blog': page }, { url: '/en', layout: shop })
}

test('a submenu opens under its button, and Escape or following a link closes it', async () => {
  const header = [{ label: 'Gifts', links: [{ to: '/blog', label: 'Ideas' }] }]
  const { user, router } = await openShop({ menus: { header, footer: [] } })
  // jsdom is as narrow as a phone, where this menu is hidden.
  const menu = within(document.querySelector('header nav'))
  const button = menu.getByText('Gifts')

  await user.click(button)
  await user.keyboard('{Escape}')
  expect(menu.queryByText('Ideas')).toBeNull()

  await user.click(button)
  await user.click(menu.getByText('Ideas'))
  await waitFor(() => expect(button).toHaveAttribute('aria-expanded', 'false'))
  expect(router.state.location.pathname).toBe('/en/blog')
})

test('the logo stands for the shop’s name, and an announcement stays text', async () => {
  const logo = { width: 600, height: 150, sources: [{ url: '/logo.webp', width: 360 }] }
  const announcement = { text: '<b>Sale</b>', to: '/blog' }
  await openShop({ brand: { ...site.brand, logo }, announcement })
  expect(screen.getByRole('img', { name: site.name }).closest('a')).toHaveAttribute('href', '/en')
  expect(screen.getByRole('link', { name: '<b>Sale</b>' })).toHaveAttribute('href', '/en/blog')
})

test('a menu too long for the header is only in the drawer', async () => {
  const header = Array.from({ length: 8 }, () => ({
    to: '/blog',
    label: 'Regalos para toda ocasión',
  }))
  await openShop({ menus: { header, footer: [] } })
  expect([...document.querySelectorAll('header nav')].map((nav) => nav.parentElement.id)).toEqual([
    'menu',
  ])
})
