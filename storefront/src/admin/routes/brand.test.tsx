import { screen, waitFor } from '@testing-library/react'
import { PALETTES } from '@vitrina/shared/content/brand'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import * as brand from './brand'
import * as signedIn from './signed-in'

const logo = { url: '/logo.webp', alt: '', width: 600, height: 150, sources: [] }

async function open(saved = {}) {
  const shop = { brand: { ...site.brand, ...saved }, sent: [], isDown: false }
  mockApi.use(
    http.get('/api/users/me', () =>
      HttpResponse.json({ user: { email: 'owner@example.com', role: 'admin' } }),
    ),
    http.get('/api/shop/site', () => HttpResponse.json({ ...site, brand: shop.brand })),
    http.get('/api/shop/products', () => HttpResponse.json(listOf([]))),
    http.post('/api/globals/brand', async ({ request }) => {
      if (shop.isDown) return HttpResponse.error()
      const body = await request.json()
      shop.sent.push(body)
      shop.brand = { ...shop.brand, ...body, colors: { ...shop.brand.colors, ...body.colors } }
      return HttpResponse.json({})
    }),
  )
  const { user } = await renderRoute(
    { '/admin/brand': brand },
    { url: '/admin/brand', layout: signedIn },
  )
  await screen.findByRole('radio', { name: 'Clay' })
  const save = () => user.click(screen.getByRole('button', { name: 'Save Changes' }))
  async function type(label, text) {
    await user.clear(screen.getByLabelText(label))
    await user.type(screen.getByLabelText(label), text)
  }
  return { user, shop, save, type }
}

test('only what was changed is sent, and there is then nothing to save', async () => {
  const { user, shop, save } = await open({ logo })
  await user.click(screen.getByRole('radio', { name: 'Obsidian' }))
  await user.click(screen.getByRole('radio', { name: 'Modern' }))
  await user.click(screen.getByRole('button', { name: 'Remove the logo' }))
  await save()

  expect(await screen.findByText('Your shop now looks like this')).toBeInTheDocument()
  expect(shop.sent).toEqual([{ colors: PALETTES.obsidian, fonts: 'modern', logo: null }])
  await waitFor(() => expect(screen.queryByRole('button', { name: 'Discard' })).toBeNull())
  expect(screen.getByRole('radio', { name: 'Obsidian' })).toBeChecked()
})

test('a colour that could not be read is corrected, and the screen says so', async () => {
  const { type } = await open()
  await type('Accent', 'FFEE00')
  expect(screen.getByText(/That accent would be hard to read.*will use #[\da-f]{6}/)).toBeVisible()
  expect(screen.queryByText(/That text would be/)).toBeNull()
  expect(screen.getByRole('radio', { name: 'Clay' })).not.toBeChecked()
})

test('colours that someone else saved meanwhile are shown before these are saved over them', async () => {
  const { shop, save, type } = await open()
  await type('Accent', '#1f49a8')
  shop.brand = { ...shop.brand, colors: PALETTES.obsidian }
  await save()
  expect(await screen.findByText(/Someone else changed the colours/)).toBeVisible()
  expect(screen.getByLabelText('Background')).toHaveValue(PALETTES.obsidian.background)
  expect(shop.sent).toEqual([])

  await save()
  await screen.findByText('Your shop now looks like this')
  expect(shop.sent).toEqual([{ colors: { accent: '#1f49a8' } }])
})

test('a half-typed colour is not told of the saved one’s correction', async () => {
  const { type } = await open({ colors: { ...PALETTES.clay, accent: '#ffee00' } })
  await type('Accent', 'red')
  expect(screen.queryByText(/hard to read/)).toBeNull()
})

test('what is not a colour is named, and nothing is sent', async () => {
  const { shop, save, type } = await open()
  await type('Background', 'beige')
  await save()
  expect(screen.getByLabelText('Background')).toHaveAccessibleDescription(/Enter a colour/)
  expect(screen.getByLabelText('Background')).toHaveFocus()
  expect(shop.sent).toEqual([])
})

test('with no signal the choices stay, and Discard brings back the saved ones', async () => {
  const { user, shop, save } = await open()
  shop.isDown = true
  await user.click(screen.getByRole('radio', { name: 'Round' }))
  await save()
  expect(await screen.findByRole('alert')).toBeVisible()
  expect(screen.getByRole('radio', { name: 'Round' })).toBeChecked()

  await user.click(screen.getByRole('button', { name: 'Discard' }))
  expect(screen.getByRole('radio', { name: 'Arched' })).toBeChecked()
  expect(screen.queryByRole('alert')).toBeNull()
})
