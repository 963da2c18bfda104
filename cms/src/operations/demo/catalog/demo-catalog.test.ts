import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { DEMO_CATALOG } from './demo-catalog'
import { HOME_PICTURES, listPictures } from './list-pictures'
import { listVariants } from './list-variants'

const variants = DEMO_CATALOG.flatMap(listVariants)
const pictures = [...DEMO_CATALOG.flatMap(listPictures), ...Object.values(HOME_PICTURES)]
const repeated = (items: string[]) => items.filter((item, index) => items.indexOf(item) !== index)

describe('the demo catalogue', () => {
  it('repeats no handle, SKU, file name or picture', () => {
    expect(repeated(DEMO_CATALOG.map(({ handle }) => handle))).toEqual([])
    expect(repeated(variants.map(({ sku }) => sku))).toEqual([])
    expect(repeated(pictures.map(({ name }) => name))).toEqual([])
    expect(repeated(pictures.map(({ draw }) => draw()))).toHaveLength(0)
  })

  it('says everything in both languages', () => {
    const texts = [
      ...DEMO_CATALOG.flatMap(({ name, description }) => [name, description]),
      ...pictures.map(({ alt }) => alt),
    ]
    expect(texts.filter(({ es, en }) => !es || !en || es === en)).toEqual([])
  })

  it('has whole prices, and sales that lower them', () => {
    const wrong = DEMO_CATALOG.filter(
      ({ price, compareAtPrice = Infinity }) =>
        !Number.isInteger(price) || price <= 0 || compareAtPrice <= price,
    )
    expect(wrong).toEqual([])
  })

  it('shows sold-out, low and untracked stock', () => {
    expect(variants.map(({ stock }) => stock)).toEqual(expect.arrayContaining([0, 1, null]))
  })

  it('draws every picture at 4:5', async () => {
    for (const { name, draw } of pictures) {
      const svg = draw()
      // The renderer skips a shape with a bad path in silence.
      expect(/NaN|undefined|\{shape\}/.test(svg), name).toBe(false)
      const { info } = await sharp(Buffer.from(svg))
        .resize(40)
        .raw()
        .toBuffer({ resolveWithObject: true })
      expect(info.height, name).toBe(50)
    }
  }, 60_000)
})
