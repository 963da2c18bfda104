import { can, ROLES } from '@vitrina/shared/people/roles'
import { SIGN_IN_SECONDS } from '@vitrina/shared/people/sign-in'
import type { Access, CollectionAfterDeleteHook, CollectionConfig } from 'payload'
import { closedRoute } from '../../../platform/access/deny-by-default'
import { allow } from '../../../platform/access/rules'
import { labelledOptions } from '../../../platform/fields/common-fields'
import { GROUPS } from '../../../platform/fields/navigation-groups'
import { environment } from '../../../platform/process/environment'
import {
  checkNewPassword,
  closeBuiltInRecovery,
  forgiveConflict,
  forgiveRightPassword,
  guardSignIn,
  keepUserAsCommitted,
} from '../sign-in/guard-sign-in'
import { noticeChanges } from '../sign-in/notices'
import { noteDeviceAfterPassword } from '../sign-in/open-sign-ins'
import { recoveryEndpoints } from '../sign-in/passwords'
import { deleteAccount } from '../store/accounts'
import { deleteChallengesOf } from '../store/challenges'
import { deleteDevices } from '../store/devices'
import { deleteIdentitiesOf, findIdentitiesOf } from '../store/identities'
import { forgetFactor } from '../store/second-factors'
import { keepAnOwner, logRemoval, logRoleChange, seeOffLeaver } from '../team/member-hooks'
import { explainCodeRequired, requireCode } from '../two-factor/require-code'
import { tidyEmail } from './tidy-email'

const selfOrTeam: Access = ({ req: { user } }) =>
  can(user, 'team') || (user ? { id: { equals: user.id } } : false)

const deleteWhatTheyKept: CollectionAfterDeleteHook = async ({ id, req }) => {
  await deleteAccount(req, String(id))
  await forgetFactor(req, String(id))
  for (const { provider, name } of await findIdentitiesOf(req, String(id)))
    if (provider === 'phone') await deleteChallengesOf(req, { phone: name })
  await deleteIdentitiesOf(req, String(id))
  await deleteDevices(req, String(id))
  await deleteChallengesOf(req, { user: String(id) })
}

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
    beforeValidate: [tidyEmail, checkNewPassword],
    beforeChange: [noticeChanges],
    beforeLogin: [forgiveRightPassword, keepUserAsCommitted, requireCode],
    afterLogin: [noteDeviceAfterPassword],
    afterChange: [seeOffLeaver, logRoleChange],
    afterDelete: [deleteWhatTheyKept, logRemoval],
    afterOperation: [keepAnOwner],
    afterError: [forgiveConflict, explainCodeRequired],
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
