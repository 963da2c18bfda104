import { can } from '@vitrina/shared/people/roles'
import {
  ValidationError,
  type CollectionAfterChangeHook,
  type CollectionAfterDeleteHook,
  type CollectionAfterOperationHook,
  type PayloadRequest,
} from 'payload'
import type { User } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { endSignIns } from '../../../platform/database/payload-internals'
import { say } from '../../../platform/http/language'
import { revokeLinks } from '../store/links'
import { forgetFactor } from '../store/second-factors'
import { holdAnOwner } from '../store/users'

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

  if (await holdAnOwner(req)) return result

  const message = say(req, 'team.lastOwner')
  throw Object.assign(new ValidationError({ errors: [{ path: 'role', message }] }), { message })
}

/** Whoever leaves the team is signed out, and loses a second step that they could not turn off. */
export const seeOffLeaver: CollectionAfterChangeHook<User> = async ({ data, previousDoc, req }) => {
  // `data`, because the saved document has only the fields that the request selected.
  if (!can(previousDoc, 'backOffice') || data.role !== 'customer') return
  await endSignIns(req, previousDoc.id)
  await revokeLinks(req, previousDoc.email)
  await forgetFactor(req, previousDoc.id)
}

function logRole(req: PayloadRequest, email: string, before?: User, after?: User): Promise<void> {
  const [from, to] = [before, after].map((user) =>
    user && can(user, 'backOffice') ? user.role : null,
  )
  return logActivity(req, {
    kind: 'role',
    subject: email,
    changes: from === to ? [] : [{ what: 'role', from, to }],
  })
}

export const logRoleChange: CollectionAfterChangeHook<User> = ({ data, doc, previousDoc, req }) =>
  logRole(req, data.email ?? doc.email, previousDoc, { ...previousDoc, ...data, ...doc })

export const logRemoval: CollectionAfterDeleteHook<User> = ({ doc, req }) =>
  logRole(req, doc.email, doc)
