import { can, type Permission } from '@vitrina/shared/people/roles'
import { APIError, type FlattenedField, type PayloadRequest } from 'payload'
import { say } from '../http/language'
import { changedStructure } from './changed-structure'

type Values = Record<string, unknown>

export interface Change {
  collection?: { flattenedFields: FlattenedField[] }
  global?: { flattenedFields: FlattenedField[] }
  data: Values
  originalDoc?: Values
  req: PayloadRequest
}

function wordingOnlyError(req: PayloadRequest, field: string): APIError {
  return new APIError(say(req, 'validation.wordingOnly', { field }), 403)
}

/**
 * A `beforeChange` hook: people without the permission may change only localized text. Field access
 * can't say this, since it doesn't stop rows being added, removed or moved. Restores run it too.
 */
export function wordingOnlyWithout(permission: Permission): (change: Change) => Values {
  return ({ collection, global, data, originalDoc = {}, req }) => {
    if (!req.user || can(req.user, permission)) return data
    const fields = (collection ?? global)?.flattenedFields ?? []
    const [changed] = changedStructure(fields, originalDoc, data)
    if (changed) throw wordingOnlyError(req, changed)
    return data
  }
}
