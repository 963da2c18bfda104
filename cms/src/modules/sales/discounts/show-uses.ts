import { can } from '@vitrina/shared/people/roles'
import type { CollectionAfterDeleteHook, CollectionBeforeOperationHook, FieldHook } from 'payload'
import type { Discount } from '../../../payload-types'
import { copyUsesToDiscounts, countUses, deleteLanes } from '../store/discounts'

// No order writes its discount, so the stored `uses` is only a copy. These keep that out of sight.

export const showUses: FieldHook<Discount> = ({ originalDoc, req, value }) =>
  originalDoc?.id ? countUses(req.payload, originalDoc.id) : value

export const refreshUsesForQuery: CollectionBeforeOperationHook = async ({ args, req }) => {
  const query = JSON.stringify(['where' in args && args.where, 'sort' in args && args.sort])
  if (can(req.user, 'discounts') && /\buses\b/.test(query)) await copyUsesToDiscounts(req.payload)
}

export const forgetUses: CollectionAfterDeleteHook = ({ id, req }) => deleteLanes(req, String(id))
