import { textIn } from '@vitrina/shared/i18n/locales'
import type { Page } from '@vitrina/shared/platform/page'
import { fold } from '@vitrina/shared/platform/slugify'
import type { DiscountRow, StaffDiscount } from '@vitrina/shared/sales/staff-discounts'
import type { PayloadRequest } from 'payload'
import { pageOfAll, type Paging } from '../../../platform/database/paging'
import { languageOf } from '../../../platform/http/language'
import { orNotFound } from '../../../platform/http/refusal'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { chosenProduct } from '../../catalog/product-collections/show-staff-collections'
import type { Listing } from '../../catalog/store/listing'
import { readSettings } from '../../settings/read-settings'
import { discountName } from '../names/promotion-names'
import { sumResults } from '../store/discount-results'
import { countUses, findDiscounts, findDiscountTerms, type DiscountTerms } from '../store/discounts'
import { isForEverything, readShelves, shelvesOf, type Shelves } from './scope'

const NAMES_SHOWN = 3

/** A discount with what it names, as far as that still exists. */
interface Described extends Shelves {
  discount: DiscountTerms
  products: Listing[]
  names: string[]
}

async function describe(req: PayloadRequest, discounts: DiscountTerms[]): Promise<Described[]> {
  const catalog = await currentCatalog(req.payload)
  const shelves = await readShelves(req.payload, discounts)
  const locale = languageOf(req)
  return discounts.map((discount) => {
    const { categories, collections } = shelvesOf(discount, shelves)
    const products = (discount.products ?? []).flatMap((id) => catalog.withId(String(id)) ?? [])
    const names = [...categories, ...collections, ...products].map(({ name }) =>
      textIn(locale, name),
    )
    return { discount, products, categories, collections, names }
  })
}

async function discountRow(req: PayloadRequest, described: Described): Promise<DiscountRow> {
  const { discount, products, categories, collections, names } = described
  const {
    products: _products,
    categories: _categories,
    collections: _collections,
    ...rest
  } = discount
  const { exceptVariants: _except, ...terms } = rest
  const scope = {
    products: products.length,
    categories: categories.length,
    collections: collections.length,
  }
  return {
    ...terms,
    name: terms.name ?? {},
    scope: isForEverything(discount) ? null : scope,
    named: names.slice(0, NAMES_SHOWN),
    uses: await countUses(req.payload, terms.id),
  }
}

/** Each word of `q` is in its code, its name, what it gives or what it is for. */
export async function listDiscounts(
  req: PayloadRequest,
  { q = '', ...paging }: Paging & { q?: string },
): Promise<Page<DiscountRow>> {
  const { currency } = await readSettings(req)
  const words = fold(q).match(/\S+/g)
  function isFound({ discount: { name = {}, ...terms }, names }: Described): boolean {
    if (!words) return true
    const gives = discountName(terms, languageOf(req), currency)
    const text = fold([terms.code, ...Object.values(name), gives, ...names].join(' '))
    return words.every((word) => text.includes(word))
  }
  const all = await describe(req, await findDiscounts(req.payload))
  const page = pageOfAll(all.filter(isFound), paging)
  return { ...page, items: await Promise.all(page.items.map((each) => discountRow(req, each))) }
}

export async function showDiscount(req: PayloadRequest, id: string): Promise<StaffDiscount> {
  const discount = orNotFound(await findDiscountTerms(req, { id }))
  const described = orNotFound((await describe(req, [discount]))[0])
  return {
    ...(await discountRow(req, described)),
    products: described.products.map((listing) => chosenProduct(listing, languageOf(req))),
    categories: described.categories.map(({ _id }) => String(_id)),
    collections: described.collections.map(({ _id }) => String(_id)),
    exceptVariants: discount.exceptVariants?.length ?? 0,
    results: await sumResults(req.payload, discount, (await readSettings(req)).currency),
  }
}
