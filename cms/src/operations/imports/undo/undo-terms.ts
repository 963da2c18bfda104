import { optionKind } from '@vitrina/shared/catalog/catalog-terms'
import type { PayloadRequest } from 'payload'
import { countProducts } from '../../../modules/catalog/store/products'
import { findTerms } from '../../../modules/catalog/store/terms'
import { toId, type Id } from '../../../platform/database/ids'
import { PATHS, saveTerms } from '../stored-terms'
import { hasValues, takeTermEntry } from './store'

/** A category, option or value that the import made goes if nothing uses it. False when none is left. */
export async function undoNextTerm(req: PayloadRequest, importId: Id): Promise<boolean> {
  const entry = await takeTermEntry(req, importId)
  if (!entry) return false
  const { collection, id, translated } = entry
  const [term] = await findTerms(req, collection, [id])
  if (!term) return true

  if (translated) {
    const [field = '', locale = ''] = translated.path.split('.')
    if (Reflect.get(Reflect.get(term, field) ?? {}, locale) !== translated.word) return true
    await saveTerms(req, collection, [
      { collection, id, fields: { [translated.path]: null }, isNew: false },
    ])
    return true
  }
  const isBuiltIn = collection === 'options' && 'key' in term && optionKind(term.key) !== 'other'
  const isUsed =
    (await countProducts(req, { using: [PATHS[collection], [id]] })) > 0 ||
    (collection === 'options' && (await hasValues(req, toId(id))))
  if (!isBuiltIn && !isUsed) await req.payload.delete({ collection, id, depth: 0, req })
  return true
}
