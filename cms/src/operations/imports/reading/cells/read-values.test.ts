import { expect, it } from 'vitest'
import { codes, read } from '../fixtures/read-lines'

const sheet = (header: string, cell: string) =>
  read([`Nombre,Precio,Stock,${header}`, `Vela,9.50,1,"${cell}"`])

it.each([
  ['Peso (kg)', '0,4', 400, []],
  ['Peso (kg)', '1.250', 1250, []],
  ['Peso en gramos', '1,250', 1250, []],
  ['Weight (lbs)', '.5', 227, []],
  ['Weight (oz)', '2', 57, []],
  ['Peso (kg)', '300 gr', 300, []],
  ['Peso', '1.5kg', 1500, []],
  ['Peso', '0.3', 300, ['weightUnit null']],
  ['Peso', '300', 300, ['weightUnit null']],
  ['Peso (kg)', '0.000', undefined, []],
  ['Peso (kg)', 'ligero', undefined, ['unreadValue null']],
  ['Peso (kg)', '5000', undefined, ['unreadValue null']],
])('%s "%s" is %s grams', async (header, cell, grams, warnings) => {
  const catalog = await sheet(header, cell)
  expect([catalog.items[0]!.variants[0]!.weight, codes(catalog)]).toEqual([grams, warnings])
})

it.each([
  ['Costo', '', []],
  ['Costo', '$0.00', []],
  ['Costo', 'regalo', ['unreadValue null']],
  ['EAN', '0', []],
  ['EAN', '#N/A', ['unreadValue null']],
  ['Etiquetas', '', []],
])(
  'another shop’s %s "%s" erases nothing, and costs no product',
  async (header, cell, warnings) => {
    const catalog = await sheet(header, cell)
    const { tags, variants } = catalog.items[0]!
    expect([tags, variants[0]!.cost, variants[0]!.barcode]).toEqual(Array(3).fill(undefined))
    expect(codes(catalog)).toEqual(warnings)
  },
)

it.each([
  [
    'Handle,Title,Variant Price,Variant Grams,Variant Weight Unit,Cost per item,Variant Barcode,Tags',
    `a,Sal &amp; sol,9,250,lb,4.5,'0012,"mar, Mar, día"`,
  ],
  [
    'Tipo,Nombre,Precio normal,Superior,Peso (kg),Meta: _wc_cog_cost,"GTIN, UPC, EAN o ISBN",Etiquetas',
    'simple,Sal &#038; sol,9,,.25,4.5,0012,"mar, d&iacute;a"',
  ],
  [
    'Identificador de URL;Nombre;Precio;Peso (kg);Costo;Código de barras;Tags',
    'a;"Sal &amp; sol";9;0.250;4.50;0012;mar, día',
  ],
  [
    'handle,fieldType,name,price,weight,cost,barcode,tags',
    'a,PRODUCT,Sal & sol,9,0.25,4.5,0012,"mar,día"',
  ],
  [
    'Nombre,Precio,Gramos,Precio de compra,UPC,Etiquetas',
    'Sal & sol,9,250,4.5,\u200e00\u200b12,mar; día',
  ],
])('reads weight, cost, barcode and tags under %s', async (...lines) => {
  expect((await read(lines)).items).toMatchObject([
    {
      name: { es: 'Sal & sol' },
      tags: ['mar', 'día'],
      variants: [{ weight: 250, cost: 450, barcode: '0012' }],
    },
  ])
})

it('joins a barcode that is typed as it is printed', async () => {
  const { items } = await sheet('EAN', '7 501234 567893')
  expect(items[0]?.variants[0]?.barcode).toBe('7501234567893')
})

it('keeps the tags that fit', async () => {
  const catalog = await sheet('Tags', `mar, ${'x'.repeat(256)}`)
  expect([catalog.items[0]?.tags, codes(catalog)]).toEqual([['mar'], ['tooManyTags 2']])
})
