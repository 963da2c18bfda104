import {
  addressChangeSchema,
  basketChangeSchema,
  changePasswordSchema,
  emailRequestSchema,
  confirmationSchema,
  profileSchema,
  verifySchema,
} from '@vitrina/shared/accounts/account-schemas'
import { can } from '@vitrina/shared/people/roles'
import { endpoint } from '../../lib/endpoint'
import { pagingSchema } from '../../lib/paging'
import { Refusal } from '../../lib/refusal'
import { readBody, readQuery, routeParam } from '../../lib/request-input'
import { changePassword } from './change-password'
import { downloadData } from './download-data'
import { eraseAccount } from './erase-account'
import { findLink } from './links'
import { listOwnOrders } from './list-own-orders'
import { addAddress, editAddress, removeAddress } from './save-addresses'
import { saveProfile } from './save-profile'
import { showAccount } from './show-account'
import { finishSignUp, startSignUp } from './sign-up'
import { syncBasket } from './sync-basket'

const done = (): Response => new Response(null, { status: 204 })

export const accountEndpoints = [
  endpoint({
    method: 'post',
    path: '/shop/account/sign-up',
    access: 'anyone',
    handle: async (req) =>
      startSignUp(req, (await readBody(req, emailRequestSchema)).email).then(done),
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
    handle: async (req) =>
      changePassword(req, await readBody(req, changePasswordSchema)).then(done),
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
    path: '/shop/account/orders',
    access: 'signedIn',
    handle: (req) => listOwnOrders(req, readQuery(req, pagingSchema)),
  }),
  endpoint({
    method: 'post',
    path: '/shop/account/basket',
    access: 'signedIn',
    handle: async (req) => syncBasket(req, await readBody(req, basketChangeSchema)),
  }),
  endpoint({ method: 'get', path: '/shop/account/data', access: 'signedIn', handle: downloadData }),
  endpoint({
    method: 'post',
    path: '/shop/account/erase',
    access: 'signedIn',
    handle: async (req) => {
      if (can(req.user, 'backOffice')) throw new Refusal('forbidden')
      return eraseAccount(req, (await readBody(req, confirmationSchema)).currentPassword).then(done)
    },
  }),
]
