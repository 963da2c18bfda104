import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { slugify } from '@vitrina/shared/text/slugify'
import { ObjectId } from 'mongodb'
import { ValidationError, type CollectionBeforeChangeHook, type PayloadRequest } from 'payload'
import { say } from '../../lib/language'
import { nextNumber } from '../../lib/next-number'
import { idOf } from '../../lib/relations'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { Product } from '../../payload-types'

async function freeHandle(req: PayloadRequest, name: string, number: number): Promise<string> {
  const handle = slugify(name) || 'product'
  const taken = await stored(req.payload, 'products').countDocuments({ handle }, sessionOf(req))
  return taken ? `${handle}-${number}` : handle
}

async function existingCategory(
  req: PayloadRequest,
  category: Product['category'],
): Promise<string> {
  const id = category && idOf(category)
  const filter = id
    ? { _id: ObjectId.isValid(id) ? new ObjectId(id) : new ObjectId() }
    : { slug: UNCATEGORIZED }
  const found = await stored(req.payload, 'categories').findOne(filter, sessionOf(req))
  if (found) return String(found._id)
  throw new ValidationError(
    { errors: [{ path: 'category', message: say(req, 'validation.missing') }] },
    req.t,
  )
}

/** Every product has a number that never changes, a handle and a category. */
export const identifyProduct: CollectionBeforeChangeHook<Product> = async ({
  data,
  operation,
  originalDoc,
  req,
}) => {
  const saved = operation === 'update' ? originalDoc : undefined
  const number = saved?.number ?? (await nextNumber(req.payload, 'products'))
  return {
    ...data,
    number,
    handle:
      data.handle || saved?.handle || (await freeHandle(req, String(data.name ?? ''), number)),
    category: await existingCategory(req, data.category),
  }
}
