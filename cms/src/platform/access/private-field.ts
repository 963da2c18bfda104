import { can, type Permission } from '@vitrina/shared/people/roles'
import { isRecord } from '@vitrina/shared/platform/is-record'
import {
  QueryError,
  type CollectionBeforeOperationHook,
  type FieldBase,
  type FieldHook,
} from 'payload'
import { allow } from './rules'

/**
 * For a field that some who may save its document must not learn. Whatever they send or restore, it
 * keeps its stored value, so no answer depends on it. `access.update` would empty it in a restore.
 */
export function privateTo(permission: Permission): Pick<FieldBase, 'access' | 'hooks'> {
  const keepStored: FieldHook = ({ overrideAccess, path, previousValue, req, siblingData }) => {
    if (overrideAccess || can(req.user, permission)) return
    // Returning undefined would leave what was sent.
    siblingData[String(path.at(-1))] = previousValue
  }
  return { access: { read: allow(permission) }, hooks: { beforeValidate: [keepStored] } }
}

/** For those without the permission, restoring an old version leaves the field as it is now. */
export function keptInRestoresWithout(permission: Permission): FieldHook {
  return ({ context, path, previousValue, req, siblingData }) => {
    if (context.isRestoringVersion && req.user && !can(req.user, permission))
      siblingData[String(path.at(-1))] = previousValue
  }
}

const WHOLE_VERSION = /^-?version((\.|__)version)?$/

function pathsIn(where: unknown): string[] {
  if (Array.isArray(where)) return where.flatMap(pathsIn)
  if (!isRecord(where)) return []
  return Object.entries(where).flatMap(([key, inner]) =>
    /^(and|or)$/i.test(key) ? pathsIn(inner) : key,
  )
}

/**
 * Payload checks a query's fields, but lets it compare or sort by a version as a whole, private
 * fields included. It sorts by `version.version` as by `version`.
 */
export const guardWholeVersions: CollectionBeforeOperationHook = ({
  args,
  collection,
  overrideAccess,
}) => {
  if (overrideAccess || !collection.versions) return
  const sort = 'sort' in args ? [args.sort].flat().map(String) : []
  const where = 'where' in args ? pathsIn(args.where) : []
  const path = [...sort, ...where].find((each) => WHOLE_VERSION.test(each))
  if (path) throw new QueryError([{ path }])
}
