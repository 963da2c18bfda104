import { expect, test } from 'vitest'
import { slugsFor } from './007-product-slugs'

const product = (handle, name, more = {}) => ({
  _id: handle,
  handle,
  name: { es: name },
  variants: [{}],
  ...more,
})

test('a handle becomes the slug, unless it is only a code', () => {
  const slugs = slugsFor([
    product('woocommerce-44', 'Blusa'),
    product('blusa', 'Renombrada'),
    product('bl-01', 'Falda', { variants: [{ sku: 'BL-01' }] }),
    product('product-0f8fad5b-d9cb-469f-a165-70867728950e', 'Vela'),
    product('1984', 'Libro'),
    product('Saco Azul', 'Saco'),
    product('done', 'Hecho', { slug: 'saco-azul' }),
  ])

  expect(Object.fromEntries(slugs)).toEqual({
    blusa: 'blusa',
    'woocommerce-44': 'blusa-2',
    'bl-01': 'falda',
    'product-0f8fad5b-d9cb-469f-a165-70867728950e': 'vela',
    1984: 'producto-1984',
    'Saco Azul': 'saco-azul-2',
  })
})
