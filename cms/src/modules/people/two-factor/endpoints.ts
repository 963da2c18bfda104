import { codeSchema } from '@vitrina/shared/people/two-factor'
import type { Endpoint, PayloadRequest } from 'payload'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody } from '../../../platform/http/request-input'
import { confirmationSchema } from '../sign-in/account-schemas'
import { renewRecoveryCodes, showStatus, startSetup, turnOff, turnOn } from './manage-factor'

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
  withPassword('/staff/two-factor/recovery-codes', renewRecoveryCodes),
  withPassword('/staff/two-factor/off', turnOff),
]
