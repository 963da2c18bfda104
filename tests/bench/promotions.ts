// The twenty discounts that run throughout, and so the right price of anything.
import { salePrice } from '@vitrina/shared/catalog/sale-price'
import { promote, putOnSale } from '../support/promotions'
import { CATEGORIES } from './catalogue'
import { db, type Stocked } from './fill-shop'

const SALES = { everything: 10, categories: [15, 20, 25, 30], named: 40 }
const NAMED_PRODUCTS = 200

/** Every order earns this promotion, and so counts a use of it. */
export const OFF_EVERY_ORDER = 5_00

export async function startPromotions(products: Stocked[]): Promise<void> {
  const found = await db.collection('categories').find().toArray()
  const only = (index: number) => ({
    categories: [String(found.find(({ slug }) => slug === CATEGORIES[index])._id)],
  })
  await putOnSale({ percent: SALES.everything })
  await putOnSale({ percent: SALES.named, products: products.slice(0, NAMED_PRODUCTS) })
  for (const [index, percent] of SALES.categories.entries())
    await putOnSale({ percent, ...only(index) })

  await promote({ kind: 'amount', amount: OFF_EVERY_ORDER })
  // A cart of one piece falls short of these, and is told how near it is.
  for (const index of CATEGORIES.keys())
    await promote({
      kind: 'buy-pay',
      buy: 3,
      pay: 2,
      maxUses: index % 2 ? 1000 : null,
      ...only(index),
    })
  await promote({ kind: 'percent', percent: 10, minimum: 4000_00, firstOrderOnly: true })
  await promote({ kind: 'percent', percent: 15, minimum: 6000_00, maxUsesPerCustomer: 1 })
  await promote({ kind: 'amount', amount: 1500_00, minimum: 8000_00, excludesSale: true })
  await promote({ kind: 'free-shipping', minimum: 3500_00 })
  await promote({ kind: 'free-shipping', minimum: 3200_00, ...only(0) })
}

/** Of a product that only the whole shop's sale takes in. */
export const onSale = (price: number): number => salePrice(price, SALES.everything)

export function atSalePrices(products: Stocked[]): Stocked[] {
  return products.map((product, index) => {
    const ofCategory = SALES.categories[CATEGORIES.indexOf(product.category)] ?? SALES.everything
    const percent = index < NAMED_PRODUCTS ? SALES.named : ofCategory
    return { ...product, price: salePrice(product.price, percent) }
  })
}
