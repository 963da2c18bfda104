import { DAY_MS } from '@vitrina/shared/platform/durations'
import { richTextFromPlain } from '@vitrina/shared/platform/rich-text'
import type { PayloadRequest } from 'payload'
import { saveProduct } from '../../modules/catalog/products/save-product'
import { findProduct } from '../../modules/catalog/store/products'
import { findCategory } from '../../modules/catalog/store/terms'
import { ensureOption, ensureOptionValue } from '../../modules/catalog/terms/ensure-options'
import type { DemoProduct } from './catalog/demo-product'
import { listPictures } from './catalog/list-pictures'
import { listOptions, listVariants } from './catalog/list-variants'
import { colourOrder, type DemoValue } from './catalog/options'
import { seedPicture } from './seed-picture'

/** Of its price, so that the reports have a margin to show. */
const COST_SHARE = 0.4

interface OptionIds {
  options: string[]
  values: Map<DemoValue, string>
}

async function seedOptions(req: PayloadRequest, product: DemoProduct): Promise<OptionIds> {
  const ids: OptionIds = { options: [], values: new Map() }
  for (const { key, name, values } of listOptions(product)) {
    const option = await ensureOption(req, { key, name, demo: true })
    ids.options.push(option)
    for (const value of values) {
      const { label, swatch } = value
      const fields = { label, swatch, sortOrder: colourOrder(value), demo: true }
      ids.values.set(value, await ensureOptionValue(req, option, fields))
    }
  }
  return ids
}

export async function seedProduct(req: PayloadRequest, product: DemoProduct): Promise<void> {
  const { handle, name, description, price, compareAtPrice, featured } = product
  if (await findProduct(req, { handles: [handle] })) return

  const category = await findCategory(req, product.category)
  const { options, values } = await seedOptions(req, product)
  const images = await Promise.all(
    listPictures(product).map(async (picture) => ({
      image: await seedPicture(req, picture),
      color: picture.colour && values.get(picture.colour),
    })),
  )
  const variants = listVariants(product).map((variant) => ({
    sku: variant.sku,
    price,
    cost: Math.round(price * COST_SHARE),
    compareAtPrice,
    optionValues: variant.values.flatMap((value) => values.get(value) ?? []),
    stock: { count: variant.stock, seen: 0 },
  }))
  const createdAt = new Date(Date.now() - product.daysOld * DAY_MS).toISOString()

  await saveProduct(
    req,
    {
      handle,
      name,
      description: { es: richTextFromPlain(description.es), en: richTextFromPlain(description.en) },
      category: category?._id.toString(),
      images,
      options,
      variants,
      visible: true,
      featured,
    },
    { stamp: { demo: true, createdAt } },
  )
}
