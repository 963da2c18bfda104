import { csvLine } from '@vitrina/shared/platform/csv'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { openShop, sheet } from './testing/shop-in-memory'

describe('importing any file twice changes nothing the second time', () => {
  const pick = (...words) => fc.constantFrom(...words)
  const cell = {
    handle: pick('', '', 'blusa', 'blusa-2', 'modelo-1'),
    name: pick('Blusa', 'blusa', 'Blusa!', 'Moño', 'Mono', 'Rebozo de seda'),
    category: pick('', 'Blusas', 'Vestido', 'Vestidos', 'Mujer > Largos', 'Niña > Largos'),
    color: pick('', '', 'Negro', 'Negor', 'Black', 'Café', 'Miel'),
    price: pick('100', '250.50', '0'),
    stock: pick('', '0', '3', 'vendido'),
    sku: pick('', '', 'A', 'B', '01', '1', '2', 'S/N'),
    barcode: pick('', '', '750100', '750200'),
    tags: pick('', 'lino', 'Lino, verano'),
  }
  const LAYOUTS = [
    {
      name: 'Producto',
      category: 'Categoría',
      color: 'Color',
      price: 'Precio',
      stock: 'Existencias',
      sku: 'SKU',
      barcode: 'Código de barras',
      tags: 'Etiquetas',
    },
    { name: 'Producto', price: 'Precio', sku: 'SKU' },
    {
      handle: 'Identificador de URL',
      name: 'Nombre',
      category: 'Categorías',
      price: 'Precio',
      stock: 'Stock',
      sku: 'SKU',
    },
    {
      handle: 'Handle',
      name: 'Title',
      category: 'Type',
      price: 'Variant Price',
      sku: 'Variant SKU',
      tags: 'Tags',
    },
  ]
  const file = fc
    .tuple(pick(...LAYOUTS), fc.array(fc.record(cell), { minLength: 1, maxLength: 5 }))
    .map(([headers, rows]) =>
      [headers, ...rows]
        .map((row) => csvLine(Object.keys(headers).map((field) => row[field])))
        .join(''),
    )
  const switches = fc.record({
    updateStock: fc.boolean(),
    moveCategories: fc.boolean(),
    overwrite: fc.boolean(),
    remove: pick([], ['all']),
  })

  async function expectSettled(shop, text, chosen) {
    await shop.take(text, chosen)
    const once = shop.inWords()
    const { actions, writes } = await shop.take(text, chosen)
    expect([actions.filter((action) => action !== 'skip'), writes]).toEqual([[], []])
    expect(shop.inWords()).toEqual(once)
  }

  it('whatever the shop imported before', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(file, { minLength: 1, maxLength: 3 }),
        switches,
        async (files, chosen) => {
          const shop = openShop()
          for (const text of files) await expectSettled(shop, text, chosen)
        },
      ),
      { seed: 16, numRuns: 200 },
    ))

  const edit = fc.record(
    {
      'Nombre (es)': cell.name,
      Precio: cell.price,
      Existencias: cell.stock,
      SKU: cell.sku,
      'Categoría (es)': cell.category,
      'Valor de la opción 1 (es)': cell.color,
      'Valor de la opción 1 (en)': cell.color,
      Etiquetas: cell.tags,
    },
    { requiredKeys: [] },
  )

  it('also an export that was edited, while the shop was', () =>
    fc.assert(
      fc.asyncProperty(
        file,
        file,
        fc.array(edit, { maxLength: 3 }),
        fc.boolean(),
        switches,
        async (first, meanwhile, edits, asReleased, chosen) => {
          const shop = openShop()
          await shop.take(sheet('Huipil,Negro,500,2,H-1'))
          await shop.take(first)
          const edited = (await shop.exported({ asReleased }))((rows) =>
            rows.forEach((row, index) => Object.assign(row, edits[index])),
          )
          await shop.take(meanwhile, chosen)
          await expectSettled(shop, edited, chosen)
        },
      ),
      { seed: 16, numRuns: 100 },
    ))
})
