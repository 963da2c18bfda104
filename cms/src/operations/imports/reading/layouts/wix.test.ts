import { expect, it } from 'vitest'
import { codes, labels, read, stocks } from '../fixtures/read-lines'

const OLDER =
  'handleId,fieldType,name,productImageUrl,collection,price,surcharge,visible,discountMode,discountValue,inventory,cost,productOptionName1,productOptionType1,productOptionDescription1'
const ID = `ab12cd_${'0f'.repeat(16)}~mv2.jpg`

it('adds each variant’s surcharge, and takes the discount off the sum', async () => {
  const catalog = await read([
    OLDER,
    `product_1,Product,Jorongo,${ID};https://example.com/b.png,All Products;Lana &amp; seda,200.0,,true,PERCENT,10.0,0,70,Color,COLOR,"#aa0000:Grana;rgb(0, 0, 51):Añil;black:Humo"`,
    'product_1,Variant,,,,,,true,,,2,,,,#aa0000:Grana',
    'product_1,Variant,,,,,50.0,true,,,InStock,80,,,"rgb(0, 0, 51):Añil"',
    'product_1,Variant,,,,,-20.0,true,,,OutOfStock,,,,black:Humo',
    'product_1,Variant,,,,,,false,,,1,,,,#ffffff:Cal',
  ])
  expect(codes(catalog)).toEqual(['disabledVariation 6'])
  expect(catalog).toMatchObject({ layout: 'wix', categories: ['Lana & seda'] })
  expect(labels(catalog)).toEqual(['Grana', 'Añil', 'Humo'])
  expect(catalog.items).toMatchObject([
    {
      ...{ handle: 'product-1', hasHandle: true, visible: true },
      pictures: [
        { source: `https://static.wixstatic.com/media/${ID}` },
        { source: 'https://example.com/b.png' },
      ],
      variants: [
        { price: 18000, compareAtPrice: 20000, stock: 2, cost: 7000 },
        { price: 22500, stock: null, cost: 8000, optionValues: [{ swatch: '#000033' }] },
        { price: 16200, compareAtPrice: 18000, stock: 0 },
      ],
    },
  ])
})

it('shares a product’s stock among options that have no rows', async () => {
  const catalog = await read([
    OLDER,
    'a,Product,Faja,,,100,,true,AMOUNT,15,5,,Talla,DROP_DOWN,CH;G',
    'b,Product,Morral,,,100,,false,PERCENT,0.0,InStock,,Escala,DROP_DOWN,1:10;1:20',
  ])
  expect(labels(catalog)).toEqual(['CH', 'G', '1:10', '1:20'])
  expect([stocks(catalog), codes(catalog)]).toEqual([[3, 2, null, null], ['stockSharedOut null']])
  expect(catalog.items).toMatchObject([
    { variants: [{ price: 8500, compareAtPrice: 10000 }, {}] },
    { visible: false, variants: [{ price: 10000, compareAtPrice: null }, {}] },
  ])
})

it.each(['AMOUNT,150', 'PERCENT,mucho', ',10', 'PERCENT,-5'])(
  'refuses the discount %s',
  async (cells) => {
    const catalog = await read([
      OLDER,
      `a,Product,Faja,,,100,,true,${cells},5,,Talla,DROP_DOWN,CH;G`,
    ])
    expect([catalog.items, codes(catalog).at(-1)]).toEqual([[], 'unreadableDiscount 2'])
  },
)

it('reads the newer export, with a price for each variant and a row for each picture', async () => {
  const catalog = await read([
    'handle,fieldType,name,visible,plainDescription,categorySlugs,primaryCategorySlug,media,price,strikethroughPrice,inventory,preOrderEnabled,productOptionName1,productOptionType1,productOptionChoices1',
    'taza,PRODUCT,Taza,TRUE,<p>De barro</p>,ofertas;barro-negro,barro-negro,,,,,FALSE,Color,SWATCH_CHOICES,#000000:Negro;#ffffff:Cal',
    'taza,VARIANT,,TRUE,,,,,90,120,4,FALSE,Color,SWATCH_CHOICES,Negro',
    'taza,VARIANT,,TRUE,,,,,95,,OUT_OF_STOCK,FALSE,Color,SWATCH_CHOICES,Cal',
    `taza,MEDIA,,,,,,${ID},,,,,,,`,
  ])
  expect(catalog).toMatchObject({ problems: [], categories: ['Barro negro'] })
  expect(catalog.items).toMatchObject([
    {
      pictures: [{ source: expect.stringContaining(ID) }],
      variants: [
        { price: 9000, compareAtPrice: 12000, stock: 4 },
        { price: 9500, compareAtPrice: null, stock: 0 },
      ],
    },
  ])
})
