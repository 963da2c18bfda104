import { screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import * as products from '~/admin/routes/products'
import * as signedIn from '~/admin/routes/signed-in'
import { mockApi, refusal } from '~/testing/mock-api'
import { listOf, tote } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'

const saved = {
  ...{ id: tote.id, slug: tote.slug, name: { en: tote.name }, description: {}, version: 'v' },
  ...{ tags: [], images: [], options: [], visible: true, featured: false },
  variants: [{ id: 'only', price: 100, compareAtPrice: null, optionValues: [], stock: 3 }],
}

/** Gives the bodies that were saved. */
async function open(button, answerSave) {
  const sent = []
  const answer = (path, body) => http.get(`/api/${path}`, () => HttpResponse.json(body))
  const row = { ...tote, picture: null, stock: 3, status: 'low-stock', soldOut: [] }
  mockApi.use(
    answer('users/me', { user: { email: 'staff@example.com', role: 'staff' } }),
    answer('staff/products', { ...listOf([row]), categories: [] }),
    answer('staff/products/:id', saved),
    ...['categories', 'options', 'option-values'].map((path) => answer(path, { docs: [] })),
    http.post('/api/staff/products/:id/duplicate', () => HttpResponse.json(saved)),
    http.patch('/api/staff/products/:id', async ({ request }) => {
      sent.push(await request.json())
      return answerSave()
    }),
  )
  await renderRoute({ '/admin/products': products }, { url: '/admin/products', layout: signedIn })
  await userEvent.click(await screen.findByRole('button', { name: button }))
  await screen.findByLabelText('Name in English')
  return sent
}

const save = () => userEvent.click(screen.getByRole('button', { name: /^Update/ }))

test('the link is folded away, and unfolds again for its refusal', async () => {
  const sent = await open('Edit Palm tote', () =>
    refusal('invalid', { fields: { slug: 'Taken.' } }),
  )
  expect(screen.queryByLabelText('End of the link')).toBeNull()

  await userEvent.click(screen.getByText('/products/palm-tote'))
  const slug = await screen.findByLabelText('End of the link')
  await userEvent.type(slug, ' Café')
  await userEvent.type(screen.getByLabelText('Search title in Spanish'), 'Bolsa')
  await userEvent.click(screen.getByText('/products/palm-tote-cafe'))
  await waitFor(() => expect(slug).not.toBeVisible())
  await save()

  await waitFor(() => expect(slug).toHaveAccessibleDescription(/Taken/))
  expect(slug).toBeVisible()
  expect(sent).toEqual([{ version: 'v', slug: 'palm-tote Café', searchTitle: { es: 'Bolsa' } }])
})

test.each([
  ['Edit Palm tote', undefined],
  ['Duplicate Palm tote', ''],
])('a new name after "%s" sends the slug %j', async (button, slug) => {
  const sent = await open(button, () => HttpResponse.json(saved))
  await userEvent.type(screen.getByLabelText('Name in English'), ' XL')
  await save()

  await waitFor(() => expect(sent).toEqual([{ version: 'v', name: { en: 'Palm tote XL' }, slug }]))
})

test('of a whole address that is pasted, only its end is the link', async () => {
  await open('Edit Palm tote', () => HttpResponse.json(saved))
  await userEvent.click(screen.getByText('/products/palm-tote'))
  const slug = await screen.findByLabelText('End of the link')
  await userEvent.clear(slug)
  await userEvent.paste('https://old.example/products/bolsa-ni%C3%B1a/?variant=1')
  expect(slug).toHaveValue('bolsa-niña')
})
