import { mayImport } from '@vitrina/shared/operations/import-catalog'
import { importChoicesSchema } from '@vitrina/shared/operations/import-choices'
import { plainText } from '@vitrina/shared/platform/rich-text'
import { describe, expect, it } from 'vitest'
import { codes, read } from '../fixtures/read-lines'

const es = (...labels: string[]) => labels.map((label) => ({ label: { es: label } }))

describe('WooCommerce', () => {
  const ENGLISH =
    'ID,Type,SKU,Name,Published,Is featured?,Description,In stock?,Stock,Sale price,Regular price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 4 name,Attribute 4 value(s),Date sale price ends'
  const SPANISH =
    'ID,Tipo,SKU,Nombre,Publicado,¿Está destacado?,Descripción,¿En inventario?,Inventario,Precio rebajado,Precio normal,Categorías,Imágenes,Superior,Nombre del atributo 1,Valor(es) del atributo 1,Nombre del atributo 4,Valor(es) del atributo 4,Día en que termina el precio rebajado'
  const PARENT =
    '1,variable,BL,Blusa de lino,1,1,Uno\\n\\n<b>Dos</b>,1,,,,"Ropa > Blusas, Verano","https://example.com/w_1,h_2/a.jpg, https://example.com/b.jpg",,Color,"Rojo, Azul",Talla,"23\\,5, 24",'

  it.each([ENGLISH, SPANISH])(
    'finds variations by id or SKU, wherever they stand',
    async (header) => {
      const catalog = await read([
        header,
        '5,variation,BL-R,Blusa - Rojo,1,0,,1,3,80,100,,https://example.com/b.jpg,id:1,Color,Rojo,Talla,"23\\,5",',
        PARENT,
        '2,"simple, virtual",,Vela,\'-1,0,,0,,10,50,,,,Aroma,Copal,,,2001-01-31 23:59:59',
        '3,grouped,G,Juego,1,0,,1,,,,,,,,,,,',
        '4,external,E,Libro,1,0,,1,,,9,,,,,,,,',
        '6,variation,,Blusa - Azul,1,0,,1,,,100,,,BL,Talla,24,Color,Azul,',
      ])
      expect(catalog).toMatchObject({
        layout: 'woocommerce',
        skipped: 1,
        categories: ['Ropa > Blusas'],
      })
      expect(codes(catalog)).toEqual(['notForSale 5', 'externalProduct 6'])
      expect(catalog.items).toMatchObject([
        {
          handle: 'bl',
          featured: true,
          pictures: [{ source: 'https://example.com/w_1,h_2/a.jpg' }, { color: 'Rojo' }],
          variants: [
            { price: 8000, compareAtPrice: 10000, stock: 3, optionValues: es('Rojo', '23,5') },
            { price: 10000, compareAtPrice: null, stock: null, optionValues: es('Azul', '24') },
          ],
        },
        {
          handle: 'woocommerce-2',
          visible: false,
          options: [],
          variants: [{ price: 5000, stock: 0 }],
        },
        { visible: false },
      ])
      expect(plainText(catalog.items[0]?.description.es)).toBe('Uno\n\nDos')
    },
  )

  it('never multiplies shared stock, and tells of what it leaves out', async () => {
    const catalog = await read([
      ENGLISH,
      PARENT.replace(',1,,,,', ',1,7,,,'),
      '2,variation,,,1,0,,1,parent,,100,,,BL,Color,Rojo,Talla,,',
      '3,variation,,,1,0,,1,,,100,,,BL,Color,Azul,Talla,,',
      '4,variation,,,0,0,,1,1,,100,,,BL,Color,Gris,Talla,,',
      '5,variation,,,1,0,,1,1,,100,,,id:99,Color,Gris,Talla,,',
    ])
    expect(catalog.items).toMatchObject([{ variants: [{ stock: 0 }, { stock: 0 }] }])
    expect(codes(catalog)).toEqual([
      'anyValue 3',
      'sharedStock 3',
      'sharedStock 4',
      'disabledVariation 5',
      'missingParent 6',
    ])
  })
})

it('reads Tiendanube, in one language or two', async () => {
  const catalog = await read([
    'Identificador de URL;Nombre (Español);Nombre (Inglés);Nombre de propiedad 1;Valor de propiedad 1;Precio;Precio promocional;Stock;Mostrar en tienda',
    'rebozo;Rebozo;Shawl;Color;Añil;1,250.00;990.00;3;SI',
    'rebozo;;;Color;Rosa;1,250.00;0.00;-;',
    ';Moño;;;;95;;0;NO',
  ])
  expect(catalog).toMatchObject({ layout: 'tiendanube', decimal: '.', problems: [] })
  expect(catalog.items).toMatchObject([
    {
      name: { es: 'Rebozo', en: 'Shawl' },
      variants: [
        { price: 99000, compareAtPrice: 125000 },
        { price: 125000, stock: null },
      ],
    },
    { handle: 'mono', visible: false },
  ])
})

it.each([
  ['Mostrar en mi tienda en línea', 'NO', 'SÍ'],
  ['Visibilidad', 'Oculto', 'Visible'],
  ['Mostrar en tienda;Visibilidad', 'SI;No listado', 'SI;Visible'],
])('Tiendanube hides a product by %s', async (header, hidden, shown) => {
  const lines = [
    `Identificador de URL;Nombre;Precio;Stock;${header}`,
    `a;A;9;1;${hidden}`,
    `b;B;9;1;${shown}`,
  ]
  expect(await read(lines)).toMatchObject({
    problems: [],
    items: [{ visible: false }, { visible: true }],
  })
})

describe('a plain sheet', () => {
  it('groups rows by name, and passes over a title and a total', async () => {
    const catalog = await read([
      'Lista de precios,2026',
      'Artículo,Talla,COLOR,Costo,Precio de venta (MXN),Piezas,Clave,Foto 1,Foto 2,Estado',
      'Falda,CH,Rojo,1,"$1,190.00",4 pzas,0091,a.jpg,b.jpg,Nuevo',
      ',M,Rojo,1,1190,agotado,12.10,a.jpg,',
      'Vela,-,,1,450 MXN,-,-,pendiente,,Borrador',
      'FALDA,M,Azul,1,1190,1,,b.jpg,',
      'Total,,,4,4020,5',
    ])
    expect(codes(catalog)).toEqual(['soldOut null', 'totalRow 7'])
    expect(catalog.items).toMatchObject([
      {
        options: [{ name: { es: 'Talla', en: 'Size' } }, { name: { es: 'Color' } }],
        variants: [
          { sku: '0091', price: 119000, stock: 4, optionValues: es('CH', 'Rojo') },
          { sku: '12.10', stock: 0 },
          { sku: null, optionValues: es('M', 'Azul') },
        ],
      },
      { options: [], visible: false, pictures: [], variants: [{ sku: null, stock: null }] },
    ])
    expect(catalog.items[0]?.pictures).toEqual([
      { source: 'a.jpg', color: 'Rojo' },
      { source: 'b.jpg' },
    ])
  })

  it.each([
    ['Item\tQty\tSale price', 'en'],
    ['Descripción\tExistencia\tP. Venta', 'es'],
  ])('takes the name and the price from what %j has', async (header, locale) => {
    expect(await read([header, 'Copal\t2\t1.190,50'])).toMatchObject({
      layout: 'sheet',
      items: [{ name: { [locale]: 'Copal' }, variants: [{ price: 119050, stock: 2 }] }],
    })
  })

  it('leaves out the whole of a product with a bad row', async () => {
    const catalog = await read(['Name,Size,Price,Stock', 'A,S,1,1', 'B,S,1,1', 'A,M,ask,1'])
    expect(catalog).toMatchObject({ items: [{ handle: 'b' }], skipped: 1 })
    expect([mayImport(catalog, {}), mayImport(catalog, { skipErrors: true })]).toEqual([
      false,
      true,
    ])
  })

  it('says when the decimal mark is ambiguous, and takes the choice', async () => {
    const lines = ['Nombre;Precio;Stock', 'A;1.190;1']
    expect(await read(lines)).toMatchObject({ decimal: null, decimalIsAmbiguous: true, items: [] })
    expect(await read(lines, { decimal: ',' })).toMatchObject({
      decimalIsAmbiguous: true,
      items: [{ variants: [{ price: 119000 }] }],
    })
  })

  it('gives a header that it does not know, and follows a mapping of it', async () => {
    const lines = ['Mi lista', 'Cosa;Cuánto;Cuánto;;Tipo', 'Vela;40;90;3;Luz']
    const unknown = await read(lines)
    expect(unknown.layout).toBeNull()
    expect(codes(unknown)).toEqual(['noNameColumn 2', 'noPriceColumn 2'])
    expect(unknown.columns.map(({ header, sample }) => `${header}=${sample}`)).toEqual([
      'Cosa=Vela',
      'Cuánto=40',
      'Cuánto (C)=90',
      '(D)=3',
      'Tipo=Luz',
    ])

    const choices = importChoicesSchema.parse({
      locale: 'en',
      mapping: { Cosa: 'name', 'Cuánto (C)': 'price', '(D)': 'stock' },
      categories: { Luz: 'lighting' },
    })
    expect(await read(lines, choices)).toMatchObject({
      problems: [],
      items: [
        {
          name: { en: 'Vela' },
          chosenCategory: 'lighting',
          variants: [{ price: 9000, stock: 3 }],
        },
      ],
    })
  })

  it('asks which of two equal headers counts, and refuses a mapping of no column', async () => {
    const lines = ['Nombre,Precio,Precio,Stock', 'A,1,2,1']
    expect(codes(await read(lines))).toEqual(['repeatedColumn 1'])
    expect(codes(await read(lines, { mapping: { 'Precio (C)': 'price' } }))).toEqual([])
    expect(codes(await read(lines, { mapping: { Precio: null, X: 'sku' } }))).toEqual([
      'unknownColumn 1',
    ])
  })
})
