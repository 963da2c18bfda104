import { can, ROLES } from '@vitrina/shared/people/roles'
import { SIGN_IN_SECONDS } from '@vitrina/shared/people/sign-in'
import type { CollectionConfig } from 'payload'
import { closedRoute } from '../access/closed-route'
import { allow, selfOrTeam } from '../access/rules'
import { recoveryEndpoints } from '../features/accounts/recovery-endpoints'
import { deleteAccountOfUser } from '../features/accounts/stored-account'
import { logRemoval, logRoleChange } from '../features/activity/log-changes'
import { checkNewPassword, closeBuiltInRecovery } from '../features/people/guard-credentials'
import { guardSignIn, keepChangesSinceRead } from '../features/people/guard-sign-in'
import { keepAnOwner } from '../features/team/keep-an-owner'
import { seeOffLeaver } from '../features/team/see-off'
import { explainCodeRequired, requireCode } from '../features/two-factor/require-code'
import { deleteFactorOfUser } from '../features/two-factor/stored-factor'
import { labelledOptions } from '../fields/labelled-options'
import { GROUPS } from '../fields/navigation-groups'
import { environment } from '../lib/environment'

export const users: CollectionConfig = {
  slug: 'users',
  labels: { singular: { es: 'Usuario', en: 'User' }, plural: { es: 'Usuarios', en: 'Users' } },
  admin: {
    group: GROUPS.shop,
    useAsTitle: 'email',
    defaultColumns: ['email', 'name', 'role'],
    hidden: ({ user }) => !can({ role: user?.role }, 'team'),
  },
  auth: {
    tokenExpiration: SIGN_IN_SECONDS,
    // A lockout lets anyone shut the owner out, and shows which addresses exist. Sign-in is rate limited instead.
    maxLoginAttempts: 0,
    cookies: { sameSite: 'Lax', secure: environment.publicUrl.startsWith('https:') },
  },
  access: {
    admin: allow('backOffice'),
    read: selfOrTeam,
    create: allow('team'),
    update: (args) => allow('backOffice')(args) && selfOrTeam(args),
    delete: allow('team'),
  },
  endpoints: [
    // It would let a stranger claim a shop that has no users yet.
    closedRoute('post', '/first-register'),
    closedRoute('post', '/unlock'),
    closedRoute('post', '/verify/:id'),
    ...recoveryEndpoints,
  ],
  hooks: {
    beforeOperation: [guardSignIn, closeBuiltInRecovery],
    beforeValidate: [checkNewPassword],
    beforeLogin: [keepChangesSinceRead, requireCode],
    afterChange: [seeOffLeaver, logRoleChange],
    afterDelete: [deleteAccountOfUser, deleteFactorOfUser, logRemoval],
    afterOperation: [keepAnOwner],
    afterError: [explainCodeRequired],
  },
  fields: [
    { name: 'name', type: 'text', label: { es: 'Nombre', en: 'Name' }, maxLength: 120 },
    {
      name: 'role',
      type: 'select',
      label: { es: 'Rol', en: 'Role' },
      required: true,
      defaultValue: 'customer',
      index: true,
      options: labelledOptions(ROLES, (role) => `role.${role}`),
      access: { create: allow('team'), update: allow('team') },
    },
  ],
}
