import { ValidationError, type CollectionAfterOperationHook } from 'payload'
import { say } from '../../lib/language'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

/**
 * Undoes any operation that leaves the shop without an owner. It runs once, before the commit,
 * because a bulk operation goes on past a document whose own hook refuses.
 */
export const keepAnOwner: CollectionAfterOperationHook = async (hook) => {
  const { args, operation, req, result } = hook
  const deletes = operation === 'delete' || operation === 'deleteByID'
  const updates = operation === 'update' || operation === 'updateByID'
  const setsRole = updates && 'data' in args && 'role' in Object(args.data)
  if (!deletes && !setsRole) return result

  // A write and not a count: it conflicts with whoever is removing that owner at the same time.
  const { matchedCount } = await database(req.payload)
    .collection('users')
    .updateOne({ role: 'admin' }, { $inc: { __v: 1 } }, sessionOf(req))
  if (matchedCount > 0) return result

  const message = say(req, 'team.lastOwner')
  throw Object.assign(new ValidationError({ errors: [{ path: 'role', message }] }), { message })
}
