import { isOffered } from '@vitrina/shared/sales/staff-shipping'
import type { PayloadRequest } from 'payload'
import { findProducts } from '../../modules/catalog/store/products'
import { isForEverything } from '../../modules/sales/discounts/scope'
import { findDiscountTerms } from '../../modules/sales/store/discounts'
import { findMethods } from '../../modules/sales/store/shipping-methods'
import { adopt, findDemoIds } from './store'

/** Once the demo's products are gone, a sale that is still for something is the shop's. */
export async function adoptSales(req: PayloadRequest): Promise<void> {
  for (const id of await findDemoIds(req.payload, 'discounts')) {
    const sale = await findDiscountTerms(req, { id })
    if (!sale) continue
    const isWidened = isForEverything(sale) || sale.categories?.length || sale.collections?.length
    if (isWidened || (await findProducts(req, { ids: sale.products })).length > 0)
      await adopt(req.payload, 'discounts', [id])
  }
}

/** A method is the shop's if the owner has saved it and offers it, or if no other is on offer. */
export async function adoptMethods(req: PayloadRequest): Promise<void> {
  const examples = await findDemoIds(req.payload, 'shipping-methods')
  const offered = (await findMethods(req)).filter(isOffered)
  const isNeeded = offered.every(({ id }) => examples.includes(id))
  const kept = offered.filter(({ standing }) => isNeeded || standing === 'confirmed')
  await adopt(
    req.payload,
    'shipping-methods',
    kept.map(({ id }) => id),
  )
}
