import { DEFAULT_LOCALE } from '@vitrina/shared/i18n/locales'
import { mapValues } from '@vitrina/shared/platform/map-values'
import { changesBetween, type Change } from '@vitrina/shared/platform/activity'
import type { CollectionAfterChangeHook, CollectionBeforeDeleteHook, PayloadRequest } from 'payload'
import type { Discount } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { readSettings } from '../../settings/read-settings'
import { discountName } from '../names/promotion-names'

/** Read afresh, because a hook's document has only the fields that the request selected. */
function readDiscount(req: PayloadRequest, id: string | number): Promise<Discount | null> {
  return req.payload.findByID({ collection: 'discounts', id, depth: 0, disableErrors: true, req })
}

/** Of its lists, which may be long, only how many each has. */
function termsOf(discount: Partial<Discount>): object {
  const { id: _id, uses: _uses, demo: _demo, createdAt: _at, updatedAt: _on, ...rest } = discount
  const { exceptVariants: _except, imported: _imported, ...terms } = rest
  return mapValues<string, unknown, unknown>(terms, (value) =>
    Array.isArray(value) ? value.length || null : value,
  )
}

async function log(req: PayloadRequest, discount: Discount, changes: Change[]): Promise<void> {
  // The demo's coming and going is nobody's doing.
  if (discount.demo && !req.user) return
  const { currency } = await readSettings(req)
  const named = { ...discount, name: { [DEFAULT_LOCALE]: discount.name } }
  const subject = discount.code || discountName(named, DEFAULT_LOCALE, currency)
  await logActivity(req, { kind: 'discount', subject, changes })
}

export const logDiscountChange: CollectionAfterChangeHook<Discount> = async (hook) => {
  const { doc, operation, previousDoc, req } = hook
  const saved = await readDiscount(req, doc.id)
  if (!saved) return
  const isNew = operation === 'create'
  // The entry's subject already gives a new one's code.
  const changes = changesBetween(
    termsOf(isNew ? { code: saved.code } : previousDoc),
    termsOf(saved),
  )
  await log(req, saved, isNew ? [{ what: 'created' }, ...changes] : changes)
}

export const logDiscountRemoval: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const discount = await readDiscount(req, id)
  if (discount) await log(req, discount, [{ what: 'deleted' }])
}
