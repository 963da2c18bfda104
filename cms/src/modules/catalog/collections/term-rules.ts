import { APIError, type CollectionBeforeDeleteHook } from 'payload'
import { allow, anyone } from '../../../platform/access/rules'
import { isId } from '../../../platform/database/ids'
import { say } from '../../../platform/http/language'
import { countProducts, type ProductReference } from '../store/products'
import { findTerms, type TermKind } from '../store/terms'

/** For categories, options and their values. Each pairs it with `wordingOnlyWithout('catalog')`. */
export const catalogAccess = {
  read: anyone,
  create: allow('catalog'),
  update: allow('catalog', 'wording'),
  delete: allow('catalog'),
}

export function keepWhileUsedAt(path: ProductReference): CollectionBeforeDeleteHook {
  return async ({ id, req }) => {
    if (!isId(id)) return
    const count = await countProducts(req, { using: [path, [String(id)]] })
    if (count > 0) throw new APIError(say(req, 'validation.inUse', { count }), 409)
  }
}

export function keepBuiltIn(kind: TermKind, keys: string[]): CollectionBeforeDeleteHook {
  return async ({ id, req }) => {
    const [term] = await findTerms(req, kind, [String(id)])
    if (term && keys.includes('slug' in term ? term.slug : term.key))
      throw new APIError(say(req, 'validation.builtIn'), 409)
  }
}
