import { isAcceptablePassword } from '@vitrina/shared/people/password'
import { ValidationError, type CollectionBeforeOperationHook } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { say } from '../../lib/language'
import { Refusal } from '../../lib/refusal'
import { clientAddress, rateLimit } from '../limits/rate-limit'

/** Takes the place of Payload's route, which lets a stranger claim a shop that has no users yet. */
export const closedFirstRegister = endpoint({
  method: 'post',
  path: '/first-register',
  access: 'anyone',
  handle: () => Promise.reject(new Refusal('forbidden')),
})

/** As a hook, so that it holds for REST, GraphQL and the shop's own routes alike. */
export const guardCredentials: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  const { email, password }: Record<string, unknown> = { ...('data' in args && args.data) }

  if (operation === 'login') {
    await rateLimit(req, 'signIn')
    await rateLimit(
      req,
      'signInToAccount',
      `${clientAddress(req)} ${String(email).trim().toLowerCase()}`,
    )
  } else if ((password || operation === 'resetPassword') && !isAcceptablePassword(password)) {
    throw new ValidationError(
      { errors: [{ path: 'password', message: say(req, 'field.password') }] },
      req.t,
    )
  }
}
