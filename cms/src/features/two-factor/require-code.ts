import {
  AuthenticationError,
  type CollectionAfterErrorHook,
  type CollectionBeforeLoginHook,
  type PayloadRequest,
} from 'payload'
import { say } from '../../lib/language'
import { Refusal } from '../../lib/refusal'
import { refusalResponse } from '../../lib/refusal-response'
import type { User } from '../../payload-types'
import { spendCode } from './spend-code'
import { readFactor } from './stored-factor'

/** Payload's own error, which it shows to the client and doesn't log as a fault. */
function codeRequired(req: PayloadRequest, details?: Refusal['details']): Error {
  return Object.assign(new AuthenticationError(req.t), {
    message: say(req, 'refusal.code_required'),
    cause: new Refusal('code_required', details),
  })
}

/** Runs after the password is checked and before any token is signed, whatever the route. */
export const requireCode: CollectionBeforeLoginHook<User> = async ({ context, req, user }) => {
  const factor = await readFactor(req, user.id)
  if (!factor?.isOn || context.discardsToken) return user

  const code: unknown = req.data?.code
  if (typeof code !== 'string' || !code.trim()) throw codeRequired(req)
  if (await spendCode(req, factor, code)) return user
  throw codeRequired(req, { fields: { code: 'account.code.wrong' } })
}

/** Lets a form tell a missing code from a wrong password. */
export const explainCodeRequired: CollectionAfterErrorHook = async ({ error, req }) => {
  if (!(error.cause instanceof Refusal)) return undefined
  return { response: await refusalResponse(req, error.cause).json() }
}
