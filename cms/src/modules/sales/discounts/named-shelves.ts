import { languageOf, say } from '../../../platform/http/language'
import type { Use } from '../../../platform/uses/keep-while-used'
import { findTerms } from '../../catalog/store/terms'
import { readSettings } from '../../settings/read-settings'
import { discountName } from '../names/promotion-names'
import { findNaming } from '../store/discounts'

function namedIn(list: 'categories' | 'collections'): Use['places'] {
  return async (req, id) => {
    const [heir] = list === 'categories' ? await findTerms(req, 'categories', [id]) : []
    const naming = await findNaming(req, list, [id, ...(heir?.formerIds ?? [])])
    const { currency } = await readSettings(req)
    return naming.map((discount) =>
      say(req, 'inUse.discounts', { name: discountName(discount, languageOf(req), currency) }),
    )
  }
}

/** A product may go while it is in a discount, as it may from a collection. */
export const discountUses: Use[] = [
  { of: 'categories', places: namedIn('categories') },
  { of: 'product-collections', places: namedIn('collections') },
]
