import type { FieldHook } from 'payload'
import { idOf } from '../../../platform/database/ids'
import { findTerms } from '../store/terms'

/** A product stays in its category when a version names one that has been merged or deleted since. */
export const keepIfDeleted: FieldHook = async ({ context, previousValue, req, value }) => {
  if (!context.isRestoringVersion || !value) return value
  const [category] = await findTerms(req, 'categories', [String(idOf(value))])
  return category ? value : previousValue
}
