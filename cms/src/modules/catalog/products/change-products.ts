import { changedByPercent, type BulkChange } from '@vitrina/shared/catalog/bulk-change'
import { fitTagLimits, tagKey, tidyTags } from '@vitrina/shared/catalog/tags'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { isAmount } from '@vitrina/shared/platform/pesos'
import { ValidationError, type PayloadRequest } from 'payload'
import { toId } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { findProducts, type ProductDocument, type StoredVariant } from '../store/products'
import { changeBetween, saveProductsInBulk } from './save-products-in-bulk'

function newPrice(before: number, { price = before, percent }: BulkChange): number {
  return percent === undefined ? price : changedByPercent(before, percent)
}

function newTags(before: string[], { addTags = [], removeTags = [] }: BulkChange): string[] {
  const unwanted = removeTags.map(tagKey)
  return tidyTags([...before, ...addTags]).filter((tag) => !unwanted.includes(tagKey(tag)))
}

function changed(product: ProductDocument, change: BulkChange): ProductDocument {
  const { featured = product.featured, visible = product.visible, category } = change
  return {
    ...product,
    featured,
    visible,
    pickupOnly: change.pickupOnly ?? product.pickupOnly ?? false,
    category: category ? toId(category) : product.category,
    tags: newTags(product.tags ?? [], change),
    variants: product.variants.map((each) => ({ ...each, price: newPrice(each.price, change) })),
  }
}

function problemOf(
  product: ProductDocument | undefined,
  change: BulkChange,
): MessageId | undefined {
  function isOutOfRange({ price }: StoredVariant): boolean {
    const after = newPrice(price, change)
    return !isAmount(after) || (after === 0 && price > 0)
  }
  if (!product) return 'products.bulk.gone'
  if (change.percent !== undefined && product.variants.some(isOutOfRange))
    return 'products.bulk.priceOutOfRange'
  if (change.addTags && !fitTagLimits(newTags(product.tags ?? [], change))) return 'field.tags'
  return undefined
}

/** Changes every product or none, and gives how many. A refusal names each by its place in `ids`. */
export function changeProducts(req: PayloadRequest, change: BulkChange): Promise<number> {
  const { ids } = change
  return inTransaction(req, async (req) => {
    const found = await findProducts(req, { numbers: ids })
    const byNumber = new Map(found.map((product) => [product.number, product]))
    const problems = ids.flatMap((number, index) => {
      const problem = problemOf(byNumber.get(number), change)
      return problem ? [[`ids.${index}`, problem] as const] : []
    })
    if (problems.length > 0) throw new Refusal('invalid', { fields: Object.fromEntries(problems) })

    const saves = found.map((previous) => {
      const product = changed(previous, change)
      return { previous, product, change: changeBetween(previous, product), counts: [] }
    })
    const errors = [...(await saveProductsInBulk(req, saves))].flatMap(([{ product }, broken]) =>
      broken.map(({ path, message }) => ({
        path: path === 'category' ? path : `ids.${ids.indexOf(product.number)}`,
        message,
      })),
    )
    if (errors.length > 0) throw new ValidationError({ collection: 'products', errors, req }, req.t)
    return found.length
  })
}
