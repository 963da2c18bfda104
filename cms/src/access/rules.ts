import { can, type Permission } from '@vitrina/shared/people/roles'
import type { Access, PayloadRequest } from 'payload'

type Rule = (args: { req: PayloadRequest }) => boolean

export const anyone: Rule = () => true
export const nobody: Rule = () => false

export function allow(...permissions: Permission[]): Rule {
  return ({ req }) => permissions.some((permission) => can(req.user, permission))
}

export const visibleOrBackOffice: Access = ({ req }) =>
  can(req.user, 'backOffice') || { visible: { equals: true } }

export const selfOrTeam: Access = ({ req: { user } }) =>
  can(user, 'team') || (user ? { id: { equals: user.id } } : false)

/** For fields that only the server sets. */
export const setByServer = { create: nobody, update: nobody }
