import { can } from '@vitrina/shared/people/roles'
import type { CollectionAfterChangeHook } from 'payload'
import type { User } from '../../payload-types'
import { revokeLinks } from '../accounts/links'
import { endSignIns } from '../accounts/sign-ins'
import { forgetFactor } from '../two-factor/stored-factor'

/** Whoever leaves the team is signed out, and loses a second step that they could not turn off. */
export const seeOffLeaver: CollectionAfterChangeHook<User> = async ({ data, previousDoc, req }) => {
  // `data`, because the saved document has only the fields that the request selected.
  if (!can(previousDoc, 'backOffice') || data.role !== 'customer') return
  await endSignIns(req, previousDoc.id)
  await revokeLinks(req, previousDoc.email)
  await forgetFactor(req, previousDoc.id)
}
