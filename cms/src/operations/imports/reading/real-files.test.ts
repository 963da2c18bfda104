import { existsSync, readFileSync } from 'node:fs'
import { countItems } from '@vitrina/shared/operations/import-item'
import { sum } from '@vitrina/shared/platform/sum'
import { describe, expect, it } from 'vitest'
import { readCatalog } from './read-catalog'

const REAL_FILES = new URL('../../../../../../shared/catalogs/', import.meta.url)
const CASES = new URL('../cases/', REAL_FILES)

describe.skipIf(!existsSync(REAL_FILES))(
  'real exports (skipped without ../shared/catalogs)',
  () => {
    it.each([
      ['shopify-apparel.csv', 20, 22, 22, 129500],
      ['shopify-home-and-garden.csv', 20, 21, 65, 234584],
      ['shopify-url-handle-template.csv', 2, 15, 513, 28685],
      ['shopify2017-fashion.csv', 997, 3684, 3176, 130337330],
      ['woocommerce-sample_products.csv', 17, 22, 0, 69305],
      ['tiendanube-shaped.csv', 3, 4, 6, 1507550],
      ['owner-sheet.csv', 3, 4, 13, 347000],
    ])('%s gives its totals', async (file, products, variants, units, prices) => {
      const { items, layout, problems } = await readCatalog(readFileSync(new URL(file, REAL_FILES)))
      expect(countItems(items)).toEqual({ products, variants, units })
      // The totals add up each file's main column, which outside Shopify is the price before a sale.
      const main = items
        .flatMap((item) => item.variants)
        .map(({ price, compareAtPrice }) =>
          layout === 'shopify' ? price : (compareAtPrice ?? price),
        )
      expect(sum(main)).toBe(prices)
      expect(problems.filter(({ level, row }) => level === 'error' || row === null)).toEqual([])
    })
  },
)

describe.skipIf(!existsSync(CASES))('small cases (skipped without ../shared/cases)', () => {
  it.each([
    ['price-with-iva', ['priceChosen'], [{ variants: [{ price: 58000 }] }]],
    ['sold-pieces', ['soldOut'], [{ variants: [{ stock: 0 }] }, { variants: [{ stock: 1 }] }]],
    ['woocommerce-sold-out', [], [{ variants: [{ stock: 0 }] }, { variants: [{ stock: null }] }]],
    [
      'woocommerce-older-spanish',
      [],
      [{ featured: true, variants: [{ stock: 5 }] }, { variants: [{ stock: 0 }] }],
    ],
    ['woocommerce-entity', ['noStockColumn'], [{ name: { en: 'Pan & miel' } }]],
    ['tiendanube-hidden', [], [{ visible: false }, { visible: true }]],
    [
      'wix-discounts',
      ['stockSharedOut'],
      [
        { variants: [{ price: 30000, compareAtPrice: 40000 }] },
        { variants: Array(2).fill({ price: 8000, compareAtPrice: 9000, stock: 2 }) },
      ],
    ],
    [
      'wix-variants',
      [],
      [
        {
          variants: [
            { price: 30000, stock: 2 },
            { price: 35000, stock: 3 },
          ],
        },
        { variants: [{ stock: null }] },
      ],
    ],
    ['same-name-other-sku', [], [{ variants: [{ stock: 3 }] }, { variants: [{ stock: 4 }] }]],
    ['numbered-empty-rows', [], [{ variants: [{ price: 4500 }] }]],
    ['shopify-values-differ-in-case', ['noStockColumn', 'renamedValue'], [{ variants: [{}, {}] }]],
    ['one-stray-byte', ['garbledText'], Array(4).fill({})],
  ])('%s reads right', async (name, warnings, items) => {
    const catalog = await readCatalog(readFileSync(new URL(`${name}.csv`, CASES)))
    expect(catalog.items).toMatchObject(items)
    expect(catalog.problems.map(({ code }) => code)).toEqual(warnings)
  })
})
