import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import { slugify } from '@vitrina/shared/platform/slugify'
import {
  ValidationError,
  type CollectionBeforeChangeHook,
  type FieldHook,
  type TextFieldSingleValidation,
} from 'payload'
import { idOf, isId, type Relation } from '../../../platform/database/ids'
import { firstFree } from '../../../platform/fields/first-free'
import { say } from '../../../platform/http/language'
import { findCategoriesInOrder } from '../store/categories'
import { findMedia } from '../store/media'
import { dropFormerSlug, findCollection, findCollectionSlugs } from '../store/product-collections'
import { findProductIds } from '../store/products'
import { findCategory } from '../store/terms'

// What happens at every save of a collection: from /admin, /cms, REST or GraphQL.

/** What leaves room for a suffix such as `-2`. */
const LONGEST_MADE_SLUG = 100

/** A typed slug is tidied. A blank one becomes the first that the name leaves free. */
export const settleSlug: FieldHook = async ({ originalDoc, req, siblingData, value }) => {
  if (value && typeof value !== 'string') return value
  if (value?.trim()) return slugify(value) || value
  if (value === undefined && originalDoc?.slug) return originalDoc.slug

  const categories = (await findCategoriesInOrder(req)).map(({ slug }) => slug)
  const taken = new Set([...categories, ...(await findCollectionSlugs(req))])
  const name = String(siblingData.name || originalDoc?.name || '').slice(0, LONGEST_MADE_SLUG)
  const made = slugify(name) || originalDoc?.slug || 'collection'
  return firstFree(made, (slug) => slug !== originalDoc?.slug && taken.has(slug))
}

/** Collections and categories share their addresses. One that has its slug already keeps it. */
export const validateSlug: TextFieldSingleValidation = async (value, { id, req }) => {
  if (!value) return true
  if (typeof value !== 'string' || !slugify(value)) return say(req, 'collections.address.invalid')
  if (value.length > MAX_NAME_LENGTH) return say(req, 'field.tooLong')
  const holder = await findCollection(req, { slug: value })
  if (holder) return String(holder._id) === id || say(req, 'collections.address.taken')
  return !(await findCategory(req, value)) || say(req, 'collections.address.ofCategory')
}

/** The same for a new category, whose slug never changes afterwards. */
export const claimCategorySlug: CollectionBeforeChangeHook = async ({ data, operation, req }) => {
  if (operation !== 'create') return data
  const slug = String(data.slug)
  if (await findCollection(req, { slug })) {
    const errors = [{ path: 'slug', message: say(req, 'collections.address.taken') }]
    throw new ValidationError({ collection: 'categories', errors, req }, req.t)
  }
  await dropFormerSlug(req, slug)
  return data
}

export const keepFormerSlug: CollectionBeforeChangeHook = async ({ data, originalDoc, req }) => {
  const { slug: before, formerSlugs = [] } = originalDoc ?? {}
  if (typeof data.slug !== 'string' || data.slug === before) return data
  await dropFormerSlug(req, data.slug)
  const former: string[] = before ? [...formerSlugs, before] : []
  return { ...data, formerSlugs: former.filter((slug) => slug !== data.slug) }
}

/** Payload checks only that an id looks like one. A product that is named twice keeps its first place. */
export const checkReferences: CollectionBeforeChangeHook = async ({ data, originalDoc, req }) => {
  function refuse(path: string, message: string): never {
    const errors = [{ path, message }]
    throw new ValidationError({ collection: 'product-collections', errors, req }, req.t)
  }
  const asId = (relation: Relation | null): string =>
    String(relation && (idOf(relation) ?? relation))

  const image = data.image ? asId(data.image) : undefined
  if (image && image !== originalDoc?.image && isId(image) && !(await findMedia(req, [image]))[0])
    refuse('image', say(req, 'validation.missing'))

  const given: Relation[] = data.products ?? []
  if (!Array.isArray(given)) refuse('products', say(req, 'field.invalid'))
  const products = [...new Set(given.map((product) => asId(product).toLowerCase()))]
  const known = new Set((await findProductIds(req, { ids: products.filter(isId) })).map(String))
  const stored = new Set(originalDoc?.products)
  const unknown = products.find((id) => !known.has(id) && !stored.has(id))
  if (unknown !== undefined)
    refuse('products', say(req, 'collections.unknownProduct', { id: unknown.slice(0, 40) }))
  return { ...data, products: products.filter((id) => known.has(id)) }
}
