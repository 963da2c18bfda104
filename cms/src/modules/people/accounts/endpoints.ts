import { can } from '@vitrina/shared/people/roles'
import { endpoint } from '../../../platform/http/endpoint'
import { Refusal } from '../../../platform/http/refusal'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { downloadOwnData, eraseAccount } from '../privacy/download-and-erase'
import {
  addressChangeSchema,
  changePasswordSchema,
  confirmationSchema,
  emailRequestSchema,
  firstPasswordSchema,
  profileSchema,
  verifySchema,
} from '../sign-in/account-schemas'
import { signedInUser } from '../sign-in/find-user'
import { findLink } from '../sign-in/links'
import { changePassword, hasPassword } from '../sign-in/passwords'
import { addAddress, editAddress, removeAddress, saveProfile, showAccount } from './manage-account'
import { finishSignUp, startSignUp } from './sign-up'

export const accountEndpoints = [
  endpoint({
    method: 'post',
    path: '/shop/account/sign-up',
    access: 'anyone',
    handle: async (req) => startSignUp(req, (await readBody(req, emailRequestSchema)).email),
  }),
  endpoint({
    method: 'get',
    path: '/shop/account/links/:token',
    access: 'anyone',
    handle: async (req) => {
      const { email, purpose } = await findLink(req, routeParam(req, 'token'))
      return { email, purpose }
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/account/verify',
    access: 'anyone',
    handle: async (req) => finishSignUp(req, await readBody(req, verifySchema)),
  }),
  endpoint({
    method: 'get',
    path: '/shop/account',
    access: 'anyone',
    handle: (req) => showAccount(req, req.user),
  }),
  endpoint({
    method: 'patch',
    path: '/shop/account',
    access: 'signedIn',
    handle: async (req) => saveProfile(req, await readBody(req, profileSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/shop/account/password',
    access: 'signedIn',
    async handle(req) {
      const isChange = await hasPassword(req, signedInUser(req))
      const schema = isChange ? changePasswordSchema : firstPasswordSchema
      return changePassword(req, await readBody(req, schema))
    },
  }),
  endpoint({
    method: 'post',
    path: '/shop/account/addresses',
    access: 'signedIn',
    handle: async (req) => addAddress(req, await readBody(req, addressChangeSchema)),
  }),
  endpoint({
    method: 'patch',
    path: '/shop/account/addresses/:id',
    access: 'signedIn',
    handle: async (req) =>
      editAddress(req, routeParam(req, 'id'), await readBody(req, addressChangeSchema)),
  }),
  endpoint({
    method: 'delete',
    path: '/shop/account/addresses/:id',
    access: 'signedIn',
    handle: (req) => removeAddress(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'get',
    path: '/shop/account/data',
    access: 'signedIn',
    handle: downloadOwnData,
  }),
  endpoint({
    method: 'post',
    path: '/shop/account/erase',
    access: 'signedIn',
    handle: async (req) => {
      if (can(req.user, 'backOffice')) throw new Refusal('forbidden')
      return eraseAccount(req, (await readBody(req, confirmationSchema)).currentPassword)
    },
  }),
]
