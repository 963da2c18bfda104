import { isAcceptablePassword } from '@vitrina/shared/people/password'
import {
  ValidationError,
  type CollectionBeforeOperationHook,
  type CollectionBeforeValidateHook,
  type PayloadRequest,
} from 'payload'
import { say } from '../../lib/language'
import { clientAddress, rateLimit } from '../limits/rate-limit'

// These are hooks, so that they hold for REST, GraphQL and the shop's own routes alike.

function checkPassword(req: PayloadRequest, password: unknown): void {
  if (isAcceptablePassword(password)) return
  throw new ValidationError(
    { errors: [{ path: 'password', message: say(req, 'field.password') }] },
    req.t,
  )
}

export const checkNewPassword: CollectionBeforeValidateHook = ({ data, req }) => {
  if (data?.password) checkPassword(req, data.password)
  return data
}

export const guardCredentials: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  const { email, password }: Record<string, unknown> = { ...('data' in args && args.data) }
  if (operation === 'resetPassword') checkPassword(req, password)
  if (operation === 'login') {
    await rateLimit(req, 'signIn')
    await rateLimit(
      req,
      'signInToAccount',
      `${clientAddress(req)} ${String(email).trim().toLowerCase()}`,
    )
  }
}
