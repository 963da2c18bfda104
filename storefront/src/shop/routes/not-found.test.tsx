import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { renderRoute } from '~/testing/render-route'
import * as notFound from './not-found'

test('a missing page leads on to the shop, in the language of its address', async () => {
  await renderRoute({ '/es/nada': notFound }, { url: '/es/nada', locale: 'es' })

  expect(screen.getByRole('heading', { name: 'Página no encontrada' })).toBeVisible()
  expect(screen.getByRole('link', { name: 'Ver productos' })).toHaveAttribute(
    'href',
    '/es/products',
  )
  expect(document.title).toBe('Página no encontrada · Casa Demo')
})
