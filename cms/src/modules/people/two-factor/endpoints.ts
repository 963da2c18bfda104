import { codeSchema } from '@vitrina/shared/people/two-factor'
import type { Endpoint, PayloadRequest } from 'payload'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody } from '../../../platform/http/request-input'
import { askNewPhone } from '../phones/phone-codes'
import { confirmationSchema, newPhoneSchema, proofSchema } from '../sign-in/account-schemas'
import {
  addPhone,
  removePhone,
  renewRecoveryCodes,
  showStatus,
  startSetup,
  turnOff,
  turnOn,
} from './manage-factor'

type Change = (req: PayloadRequest, password: string) => Promise<unknown>

function withPassword(path: string, change: Change): Endpoint {
  return endpoint({
    method: 'post',
    path,
    access: 'backOffice',
    handle: async (req) => change(req, (await readBody(req, confirmationSchema)).currentPassword),
  })
}

export const twoFactorEndpoints = [
  endpoint({ method: 'get', path: '/staff/two-factor', access: 'backOffice', handle: showStatus }),
  withPassword('/staff/two-factor/setup', startSetup),
  endpoint({
    method: 'post',
    path: '/staff/two-factor/on',
    access: 'backOffice',
    handle: async (req) => turnOn(req, (await readBody(req, codeSchema)).code),
  }),
  endpoint({
    method: 'post',
    path: '/staff/two-factor/phone',
    access: 'backOffice',
    handle: async (req) => askNewPhone(req, await readBody(req, newPhoneSchema), 'secondStep'),
  }),
  endpoint({
    method: 'post',
    path: '/staff/two-factor/phone/verify',
    access: 'backOffice',
    handle: async (req) => addPhone(req, await readBody(req, proofSchema)),
  }),
  withPassword('/staff/two-factor/phone/off', removePhone),
  withPassword('/staff/two-factor/recovery-codes', renewRecoveryCodes),
  withPassword('/staff/two-factor/off', turnOff),
]
