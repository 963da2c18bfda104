import { readFileSync } from 'node:fs'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { importChoicesSchema, type ImportChoices } from '@vitrina/shared/operations/import-choices'
import { describeProblem } from '@vitrina/shared/operations/problems'
import { describe, expect, it } from 'vitest'
import { readCatalog } from './read-catalog'

const HEADER =
  'Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price'
const SAMPLE = [
  `${HEADER},Published,Image Src`,
  "sueter,Suéter “Niño”,Talla,S,'0091,3,450.50,true,",
  'sueter,,,M,12.10,,1190,,',
  'sueter,,,,,,,,https://example.com/second.jpg',
  'vela,Vela,Title,Default Title,,0,90,false,',
].join('\n')

const read = (text: string, choices?: ImportChoices) => readCatalog(Buffer.from(text), choices)
const readRows = (...rows: string[]) => read([HEADER, ...rows].join('\n'))
const priced = (prices: string[], choices?: ImportChoices) =>
  read([HEADER, ...prices.map((price, index) => `p${index},P,,,,1,"${price}"`)].join('\n'), choices)
const withoutRows = async (bytes: Uint8Array) =>
  (await readCatalog(bytes)).items.map((item) => ({ ...item, row: 0 }))

describe('a Shopify file', () => {
  it('gives a product for each handle and a variant for each row that is not only a picture', async () => {
    expect(await read(SAMPLE)).toMatchObject({
      locale: 'es',
      problems: [],
      items: [
        {
          handle: 'sueter',
          name: { es: 'Suéter “Niño”' },
          visible: true,
          options: [{ name: { es: 'Talla' } }],
          pictures: [{ source: 'https://example.com/second.jpg' }],
          variants: [
            { sku: '0091', price: 45050, stock: 3, optionValues: [{ label: { es: 'S' } }] },
            { sku: '12.10', price: 119000, stock: null, optionValues: [{ label: { es: 'M' } }] },
          ],
        },
        { handle: 'vela', visible: false, options: [], variants: [{ sku: null, stock: 0 }] },
      ],
    })
  })

  it('may have the newer headers, where a draft is hidden', async () => {
    const { items, locale } = await read(
      'Title,URL handle,Description,Status,Price,Compare-at price,Inventory quantity\nHat,hat,For the sun,Draft,10,12,4',
    )
    expect(locale).toBe('en')
    expect(items).toMatchObject([
      { visible: false, variants: [{ price: 1000, compareAtPrice: 1200, stock: 4 }] },
    ])
  })

  it.each([
    ['with a BOM and CRLF', Buffer.from(`\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16 with tabs', Buffer.from(`\uFEFF${SAMPLE.replaceAll(',', '\t')}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(SAMPLE.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
    ['with semicolons', Buffer.from(`sep=;\n${SAMPLE.replaceAll(',', ';')}`)],
    [
      'with a title and empty rows',
      Buffer.from(`Catálogo\n\n${SAMPLE.replaceAll('\n', '\n,,\n')}`),
    ],
    ['with other capitals', Buffer.from(SAMPLE.replace(HEADER, HEADER.toUpperCase()))],
  ])('reads the same %s', async (_, bytes) => {
    expect(await withoutRows(bytes)).toEqual(await withoutRows(Buffer.from(SAMPLE)))
  })

  it('makes handles from titles when it has none', async () => {
    expect((await readRows(',Vela Púa,,,,1,10')).items).toMatchObject([{ handle: 'vela-pua' }])
  })

  it('takes negative stock as 0, with a warning', async () => {
    expect(await readRows('a,A,,,,-2,10')).toMatchObject({
      items: [{ variants: [{ stock: 0 }] }],
      problems: [{ level: 'warning', code: 'negativeStock', row: 2 }],
    })
  })
})

describe('the encoding', () => {
  const stray = Buffer.concat([
    Buffer.from('Producto,Precio,Stock\nCalzón de niño,90,1\nTaza 5'),
    Buffer.from('\xb0,40,2', 'latin1'),
  ])

  it('is named, with one warning for text that looks garbled', async () => {
    expect(await readCatalog(stray)).toMatchObject({
      encoding: 'windows-1252',
      problems: [{ code: 'garbledText', level: 'warning', row: null, values: { row: 2 } }],
    })
  })

  it('may be chosen by any of its labels', async () => {
    const catalog = await readCatalog(stray, importChoicesSchema.parse({ encoding: 'UTF8' }))
    expect(catalog.encoding).toBe('utf-8')
    expect(catalog.items[0]?.name).toEqual({ es: 'Calzón de niño' })
    expect(importChoicesSchema.safeParse({ encoding: 'ebcdic' }).success).toBe(false)
  })
})

describe('prices', () => {
  it.each([
    [['$1,190.00', '450 MXN', '2,500'], undefined, [119000, 45000, 250000]],
    [['1.190,00', '2.500', '19,9'], undefined, [119000, 250000, 1990]],
    [['19.989999999999998'], undefined, [1999]],
    [['1.25E+03'], undefined, [125000]],
    [['1,190'], '.', [119000]],
  ] as const)(
    '%j are read with one decimal mark for the column',
    async (prices, decimal, centavos) => {
      const { items } = await priced([...prices], { decimal })
      expect(items.map((item) => item.variants[0]?.price)).toEqual(centavos)
    },
  )

  it.each(['consultar', '-5', '19.995', '1e3', '12,5', '10 USD', '$', '99999999999'])(
    '"%s" is an error at its row and column, and its product is left out',
    async (price) => {
      expect(await priced(['10.50', '20.50', price])).toMatchObject({
        items: [{ handle: 'p0' }, { handle: 'p1' }],
        skipped: 1,
        problems: [{ code: 'unreadablePrice', level: 'error', row: 4, column: 'Variant Price' }],
      })
    },
  )
})

describe('errors', () => {
  it.each([
    ['ambiguousNumber', 2, ['a,A,,,,1,1.190']],
    ['missingPrice', 2, ['a,A,,,,1,']],
    ['missingName', 2, ['a,,,,,1,10']],
    ['missingHandle', 3, ['a,A,Size,S,,1,10', ',,,M,,1,10']],
    ['missingHandle', 3, ['a,A,,,,1,10', ',Total,,,,1,10']],
    ['repeatedHandle', 3, ['a,A,Size,S,,1,10', 'a,B,Size,M,,1,10']],
    ['repeatedVariant', 3, ['a,A,Size,S,,1,10', 'a,,,S,,1,10']],
    ['missingOptionValue', 3, ['a,A,Size,S,,1,10', 'a,,,,,1,10']],
    ['missingOptionName', 2, ['a,A,,S,,1,10']],
    ['unreadableStock', 2, ['a,A,,,,1.5,10']],
    ['extraCells', 2, ['a,A,,,,1,1,190']],
    ['unclosedQuote', 3, ['a,"Two\nlines",,,,1,10', 'b,"B,,,,1,10']],
    ['unclosedQuote', 2, ['a,"A,,,,1,10', 'b,"B",,,,1,10']],
    ['formulaError', 2, ['a,#REF!,,,,1,10']],
    ['noProducts', null, []],
  ])('%s is reported at row %s, in both languages', async (code, row, rows) => {
    const { problems } = await readRows(...rows)
    expect(problems).toMatchObject([{ code, row, level: 'error' }])
    const messages = LOCALES.map((locale) => describeProblem(locale, problems[0]!).message)
    expect(new Set(messages).size).toBe(2)
  })
})

describe('a file as its program writes it', () => {
  it.each([
    [
      'shopify.csv',
      [],
      [
        ['Heron Shirt', 'Small', null, 4800, null, 2],
        ['Heron Shirt', 'Large', null, 5200, null, 5],
        ['Reed Hat', '', null, 3000, 3600, 1],
      ],
    ],
    [
      'shopify-with-cost.csv',
      [],
      [
        ['Moth Lantern', '', null, 2199, null, 4],
        ['Dune Planter (hidden)', '', null, 825, null, 0],
      ],
    ],
    [
      'shopify-url-handle.csv',
      [],
      [
        ['Tide Socks', 'S/teal', 'TIDE-1', 1150, 1400, 9],
        ['Tide Socks', 'S/ochre', 'TIDE-2', 1250, null, 3],
        ['Mending Guide', '', 'GUIDE', 600, null, null],
      ],
    ],
    [
      'shopify-2017.csv',
      ['negativeStock'],
      [
        ['Lark Wrap', 'Rust/S', '00731', 21000, null, 2],
        ['Lark Wrap', 'Rust/M', '00732', 21000, null, 0],
        ['Lark Wrap', 'Moss/S', '00731', 19500, null, 6],
      ],
    ],
    [
      'woocommerce.csv',
      ['notForSale'],
      [
        ['Fig Apron', 'Plum', 'fig-apron-plum', 2700, null, null],
        ['Fig Apron', 'Sand', 'fig-apron-sand', 2250, 2600, 4],
        ['Wren Towel', '', 'wren-towel', 700, 900, null],
      ],
    ],
    [
      'tiendanube.csv',
      [],
      [
        ['Gabán “Tecolote”', 'Chico', '00058', 234000, null, 2],
        ['Gabán “Tecolote”', 'Grande', '00059', 199950, 248000, 5],
        ['Peineta de cuerno (hidden)', '', null, 16500, null, null],
      ],
    ],
    [
      'owner-sheet.csv',
      [],
      [
        ['Huipil Garza', 'CH', '0046', 132000, null, 2],
        ['Huipil Garza', 'G', '7.20', 138000, null, 1],
        ['Jícara labrada', '', null, 27500, null, 8],
      ],
    ],
  ])(
    '%s gives each name, choice, SKU, price, former price and stock',
    async (file, warnings, rows) => {
      const bytes = readFileSync(new URL(`fixtures/${file}`, import.meta.url))
      const { items, locale, problems } = await readCatalog(bytes)
      const found = items.flatMap(({ name, visible, variants }) =>
        variants.map((variant) => [
          visible === false ? `${name[locale]} (hidden)` : name[locale],
          variant.optionValues.map(({ label }) => label[locale]).join('/'),
          variant.sku,
          variant.price,
          variant.compareAtPrice ?? null,
          variant.stock,
        ]),
      )
      expect(found).toEqual(rows)
      expect(problems.map(({ code }) => code)).toEqual(warnings)
    },
  )
})
