import { LOCALES } from '@vitrina/shared/i18n/locales'
import { SCOPE_LISTS, type DiscountChanges } from '@vitrina/shared/sales/staff-discounts'
import type { PayloadRequest } from 'payload'
import { toId } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound } from '../../../platform/http/refusal'
import { withoutBlanks } from '../../catalog/products/apply-changes'
import { findIdsOfProducts } from '../../catalog/store/product-collections'
import { findDiscountTerms, type StoredScope } from '../store/discounts'
import { isForEverything, readShelves, shelvesOf } from './scope'

async function idsIn(req: PayloadRequest, lists: DiscountChanges): Promise<StoredScope> {
  return withoutBlanks({
    products: lists.products && (await findIdsOfProducts(req, lists.products)),
    categories: lists.categories?.map(toId),
    collections: lists.collections?.map(toId),
  })
}

/** The lists that were sent, by the ids that are stored. */
export async function scopeIn(req: PayloadRequest, changes: DiscountChanges): Promise<StoredScope> {
  const scope = await idsIn(req, changes)
  // Or a discount on products that were just deleted would be for everything.
  if (changes.products?.length && !scope.products?.length)
    throw invalidField('products', 'discounts.problem.scope')
  return scope
}

/** What is stored, with what was put in and taken out of the lists since they were `seen`. */
async function merge(
  req: PayloadRequest,
  stored: StoredScope,
  sent: StoredScope,
  seen: StoredScope,
): Promise<StoredScope> {
  // As the form knows them: a category that was merged goes by its heir.
  const { categories } = shelvesOf(stored, await readShelves(req.payload, [stored]))
  const now = { ...stored, categories: categories.map(({ _id }) => _id) }
  const merged = { ...sent }
  for (const list of SCOPE_LISTS) {
    if (!sent[list] || !seen[list]) continue
    const [wanted, before] = [new Set(sent[list].map(String)), new Set(seen[list].map(String))]
    const kept = (now[list] ?? []).map(String).filter((id) => wanted.has(id) || !before.has(id))
    merged[list] = [...new Set([...kept, ...[...wanted].filter((id) => !before.has(id))])].map(toId)
  }
  // Two people who each take some out don't mean the whole shop.
  if (isForEverything({ ...stored, ...merged }))
    throw invalidField('products', 'discounts.problem.emptied')
  return merged
}

/** Makes or changes one in both languages, all or nothing, and gives its id. */
export function saveDiscount(
  outer: PayloadRequest,
  { name = {}, seen, ...changes }: DiscountChanges,
  id?: string,
): Promise<string> {
  return inTransaction(outer, async (req) => {
    const stored = id && orNotFound(await findDiscountTerms(req, { id }))
    const sent = await scopeIn(req, changes)
    const scope = stored && seen ? await merge(req, stored, sent, await idsIn(req, seen)) : sent
    const [first, ...others] = LOCALES.filter((locale) => name[locale] !== undefined)
    const data = withoutBlanks({
      ...changes,
      products: scope.products?.map(String),
      categories: scope.categories?.map(String),
      collections: scope.collections?.map(String),
      name: first && name[first],
    })
    const common = { collection: 'discounts', depth: 0, req } as const
    const saved = id
      ? await req.payload.update({ ...common, id, locale: first, data })
      : await req.payload.create({ ...common, locale: first, data: { kind: 'percent', ...data } })
    for (const locale of others)
      await req.payload.update({ ...common, id: saved.id, locale, data: { name: name[locale] } })
    return saved.id
  })
}
