import { LOCALES } from '@vitrina/shared/i18n/locales'
import type {
  DiscountChanges,
  DiscountRow,
  StaffDiscount,
} from '@vitrina/shared/sales/staff-discounts'
import type { PayloadRequest } from 'payload'
import { toId } from '../../../platform/database/ids'
import type { Page, Paging } from '../../../platform/database/paging'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf } from '../../../platform/http/language'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { chosenProduct } from '../../catalog/product-collections/show-staff-collections'
import { withoutBlanks } from '../../catalog/products/apply-changes'
import { findIdsOfProducts } from '../../catalog/store/product-collections'
import { readSettings } from '../../settings/read-settings'
import { sumResults } from '../store/discount-results'
import {
  countUses,
  findDiscountTerms,
  pageDiscounts,
  type DiscountTerms,
  type StoredScope,
} from '../store/discounts'
import { isForEverything, readShelves, shelvesOf } from './scope'

async function discountRow(req: PayloadRequest, discount: DiscountTerms): Promise<DiscountRow> {
  const { products, categories, collections, exceptVariants: _except, ...terms } = discount
  const scope = {
    products: products?.length ?? 0,
    categories: categories?.length ?? 0,
    collections: collections?.length ?? 0,
  }
  return {
    ...terms,
    name: terms.name ?? {},
    scope: isForEverything(discount) ? null : scope,
    uses: await countUses(req.payload, terms.id),
  }
}

export async function listDiscounts(
  req: PayloadRequest,
  { q = '', ...paging }: Paging & { q?: string },
): Promise<Page<DiscountRow>> {
  const page = await pageDiscounts(req.payload, q, paging)
  return { ...page, items: await Promise.all(page.items.map((each) => discountRow(req, each))) }
}

export async function showDiscount(req: PayloadRequest, id: string): Promise<StaffDiscount> {
  const discount = orNotFound(await findDiscountTerms(req, { id }))
  const catalog = await currentCatalog(req.payload)
  const { categories, collections } = shelvesOf(
    discount,
    await readShelves(req.payload, [discount]),
  )
  return {
    ...(await discountRow(req, discount)),
    products: (discount.products ?? [])
      .flatMap((product) => catalog.withId(String(product)) ?? [])
      .map((listing) => chosenProduct(listing, languageOf(req))),
    categories: categories.map(({ _id }) => String(_id)),
    collections: collections.map(({ _id }) => String(_id)),
    exceptVariants: discount.exceptVariants?.length ?? 0,
    results: await sumResults(req.payload, discount, (await readSettings(req)).currency),
  }
}

/** The lists that were sent, by the ids that are stored. */
export async function scopeIn(req: PayloadRequest, changes: DiscountChanges): Promise<StoredScope> {
  const products = changes.products && (await findIdsOfProducts(req, changes.products))
  // Or a discount on products that were just deleted would be for everything.
  if (changes.products?.length && !products?.length)
    throw invalidField('products', 'discounts.problem.scope')
  const [categories, collections] = [changes.categories?.map(toId), changes.collections?.map(toId)]
  return withoutBlanks({ products, categories, collections })
}

/** Makes or changes one in both languages, all or nothing, and gives its id. */
export function saveDiscount(
  outer: PayloadRequest,
  changes: DiscountChanges,
  id?: string,
): Promise<string> {
  return inTransaction(outer, async (req) => {
    if (id) orNotFound(await findDiscountTerms(req, { id }))
    const { name = {}, products: _numbers, ...terms } = changes
    const products = (await scopeIn(req, changes)).products?.map(String)
    const [first, ...others] = LOCALES.filter((locale) => name[locale] !== undefined)
    const data = { ...terms, ...(products && { products }), ...(first && { name: name[first] }) }
    const common = { collection: 'discounts', depth: 0, req } as const
    const saved = id
      ? await req.payload.update({ ...common, id, locale: first, data })
      : await req.payload.create({ ...common, locale: first, data: { kind: 'percent', ...data } })
    for (const locale of others)
      await req.payload.update({ ...common, id: saved.id, locale, data: { name: name[locale] } })
    return saved.id
  })
}
