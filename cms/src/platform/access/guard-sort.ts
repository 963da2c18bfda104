import {
  getLocalizedPaths,
  QueryError,
  type CollectionBeforeOperationHook,
  type PayloadRequest,
  type SanitizedCollectionConfig,
} from 'payload'

const MAX_SORT_KEYS = 5

async function maySortBy(
  req: PayloadRequest,
  collection: SanitizedCollectionConfig,
  key: string,
): Promise<boolean> {
  const incomingPath = key.replaceAll('__', '.').replace(/^-?(version\.)?/, '')
  if (!incomingPath.includes('.')) return /^\w+$/.test(incomingPath)

  const steps = getLocalizedPaths({
    collectionSlug: collection.slug,
    fields: collection.flattenedFields,
    incomingPath,
    locale: req.locale ?? undefined,
    payload: req.payload,
  })
  if (steps.some(({ invalid }) => invalid)) return false

  const related = req.payload.config.collections.filter(({ slug }) =>
    steps.slice(1).some((step) => step.collectionSlug === slug),
  )
  const readable = await Promise.all(related.map(async ({ access }) => access.read({ req })))
  return readable.every((answer) => answer === true)
}

/**
 * The order of a list tells something of the values behind it. Payload checks a sort's fields, but
 * passes on a path that it doesn't know, and follows a relation into rows that the person can't read.
 */
export const guardSort: CollectionBeforeOperationHook = async ({
  args,
  collection,
  overrideAccess,
  req,
}) => {
  if (overrideAccess || !('sort' in args) || !args.sort) return
  const keys = [args.sort].flat().map(String)
  if (keys.length > MAX_SORT_KEYS) throw new QueryError([{ path: 'sort' }])
  for (const key of keys) {
    if (!(await maySortBy(req, collection, key))) throw new QueryError([{ path: key }])
  }
}
