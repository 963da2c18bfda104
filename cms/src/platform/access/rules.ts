import { can, type Permission } from '@vitrina/shared/people/roles'
import type { PayloadRequest } from 'payload'

type Rule = (args: { req: PayloadRequest }) => boolean

export const anyone: Rule = () => true
export const nobody: Rule = () => false

export function allow(...permissions: Permission[]): Rule {
  return ({ req }) => permissions.some((permission) => can(req.user, permission))
}

/** For fields that only the server sets. */
export const setByServer = { create: nobody, update: nobody }
