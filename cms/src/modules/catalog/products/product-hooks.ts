import {
  ValidationError,
  type CollectionAfterChangeHook,
  type CollectionAfterDeleteHook,
  type CollectionBeforeChangeHook,
  type CollectionBeforeValidateHook,
} from 'payload'
import type { Product } from '../../../payload-types'
import { idOf, toId } from '../../../platform/database/ids'
import { keepRowIds } from '../../../platform/fields/keep-row-ids'
import { orNotFound } from '../../../platform/http/refusal'
import { registered } from '../../../platform/registry/module'
import { writeOffRemoved } from '../stock/write-off-stock'
import { deleteListings } from '../store/listings'
import { findProduct } from '../store/products'
import type { ProductDraft } from './product-draft'
import { afterSaving, beforeSaving, combinationOf } from './product-rules'

function idsIn(relations: unknown): string[] {
  return Array.isArray(relations) ? relations.filter(Boolean).map(idOf) : []
}

/** A variant that is sent without its id is the stored one with the same values. */
export const keepVariantIds = keepRowIds((variant) => combinationOf(idsIn(variant.optionValues)))

/**
 * A restore drops what only the server sets, which would count as more than a rewording. Nor does
 * it move the product's page.
 */
export const keepServerFields: CollectionBeforeValidateHook<Product> = ({
  context,
  data,
  originalDoc,
}) =>
  context.isRestoringVersion
    ? {
        ...data,
        number: originalDoc?.number,
        slug: originalDoc?.slug,
        demo: originalDoc?.demo,
        imported: originalDoc?.imported,
      }
    : data

export const applyRulesBefore: CollectionBeforeChangeHook<Product> = async ({
  data,
  operation,
  originalDoc,
  req,
}) => {
  const saved = operation === 'update' ? originalDoc : undefined
  const variants = Array.isArray(data.variants) ? data.variants : []
  const draft: ProductDraft = {
    id: saved?.id,
    number: saved?.number ?? undefined,
    handle: data.handle || saved?.handle || undefined,
    slug: (data.slug === undefined ? saved?.slug : String(data.slug ?? '').trim()) || undefined,
    savedSlug: saved?.slug ?? undefined,
    slugSource: saved ? undefined : String(data.handle ?? ''),
    name: String(data.name ?? ''),
    category: data.category ? String(idOf(data.category)) : undefined,
    options: idsIn(data.options),
    variants: variants.map(({ id, optionValues }) => ({ id, optionValues: idsIn(optionValues) })),
    problems: [],
  }
  await beforeSaving(req, [draft], 'payload')
  const { number, handle, slug, category, problems: errors } = draft
  if (errors.length > 0) throw new ValidationError({ collection: 'products', errors, req }, req.t)
  return { ...data, number, handle, slug, category }
}

export const applyRulesAfter: CollectionAfterChangeHook<Product> = async ({
  doc,
  operation,
  previousDoc,
  req,
}) => {
  // `doc` holds only what the caller selected.
  const product = orNotFound(await findProduct(req, { ids: [doc.id] }))
  await afterSaving(
    req,
    [{ product, previous: operation === 'update' ? previousDoc : undefined }],
    'payload',
  )
}

export const forgetProduct: CollectionAfterDeleteHook = async ({ id, req }) => {
  await writeOffRemoved(req, [{ _id: toId(String(id)), variants: [] }], { isLogged: true })
  await deleteListings(req, { products: [String(id)] })
  for (const forget of registered(req.payload, 'onProductDeleted')) await forget(req, String(id))
}
