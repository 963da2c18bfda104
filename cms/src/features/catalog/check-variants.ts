import type { MessageId } from '@vitrina/shared/messages/catalogs'
import { ObjectId } from 'mongodb'
import { ValidationError, type CollectionBeforeChangeHook, type PayloadRequest } from 'payload'
import { say } from '../../lib/language'
import { idOf } from '../../lib/relations'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { Product } from '../../payload-types'

type Variant = Product['variants'][number]

function idsIn(relations: unknown): string[] {
  return Array.isArray(relations) ? relations.filter(Boolean).map(idOf) : []
}

/** The same for variants with the same option values, in any order. */
export function combinationOf(variant: { optionValues?: unknown }): string {
  return idsIn(variant.optionValues).toSorted().join()
}

async function optionsByValue(
  req: PayloadRequest,
  variants: Variant[],
): Promise<Map<string, string>> {
  const ids = variants
    .flatMap((variant) => idsIn(variant.optionValues))
    .filter((id) => ObjectId.isValid(id))
  const values = await stored(req.payload, 'option-values')
    .find({ _id: { $in: ids.map((id) => new ObjectId(id)) } }, sessionOf(req))
    .toArray()
  return new Map(values.map((value) => [String(value._id), String(value.option)]))
}

function takenByOthers(
  req: PayloadRequest,
  variants: Variant[],
  productId?: string,
): Promise<string[]> {
  const filter = {
    variantId: { $in: variants.map((variant) => String(variant.id)) },
    product: { $ne: new ObjectId(productId) },
  }
  return stored(req.payload, 'stock-levels').distinct('variantId', filter, sessionOf(req))
}

/** Each variant is this product's own, and a different choice of one value for every option. */
export const checkVariants: CollectionBeforeChangeHook<Product> = async ({
  data,
  operation,
  originalDoc,
  req,
}) => {
  const variants = Array.isArray(data.variants) ? data.variants : []
  const optionOf = await optionsByValue(req, variants)
  const taken = await takenByOthers(
    req,
    variants,
    operation === 'update' ? originalDoc?.id : undefined,
  )
  const options = idsIn(data.options).toSorted().join()
  const seen = new Set<unknown>()

  function problemOf(variant: Variant): MessageId | undefined {
    const chosen = idsIn(variant.optionValues).map((id) => optionOf.get(id) ?? id)
    if (chosen.toSorted().join() !== options || new Set(chosen).size < chosen.length)
      return 'validation.variantOptions'
    if (taken.includes(String(variant.id))) return 'validation.variantTaken'
    if (seen.has(combinationOf(variant)) || seen.has(variant.id))
      return 'validation.variantRepeated'
    seen.add(combinationOf(variant)).add(variant.id ?? variant)
    return undefined
  }

  const errors = variants.flatMap((variant, index) => {
    const problem = problemOf(variant)
    if (!problem) return []
    const message = say(req, problem, { row: index + 1 })
    return { path: `variants.${index}.optionValues`, label: message, message }
  })
  if (errors.length > 0) throw new ValidationError({ collection: 'products', errors, req }, req.t)
  return data
}
