import { ObjectId } from 'mongodb'
import { APIError, type CollectionBeforeDeleteHook } from 'payload'
import { say } from '../../lib/language'
import { database, stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

/** `path` is where a product refers to the document. */
export function keepWhileUsedAt(path: string): CollectionBeforeDeleteHook {
  return async ({ id, req }) => {
    if (!ObjectId.isValid(id)) return
    const count = await stored(req.payload, 'products').countDocuments(
      { [path]: new ObjectId(String(id)) },
      sessionOf(req),
    )
    if (count > 0) throw new APIError(say(req, 'validation.inUse', { count }), 409)
  }
}

export function keepBuiltIn(field: string, keys: string[]): CollectionBeforeDeleteHook {
  return async ({ collection, id, req }) => {
    const builtIn = await database(req.payload)
      .collection(collection.slug)
      .distinct('_id', { [field]: { $in: keys } }, sessionOf(req))
    if (builtIn.map(String).includes(String(id)))
      throw new APIError(say(req, 'validation.builtIn'), 409)
  }
}
