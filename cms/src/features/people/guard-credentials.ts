import { isAcceptablePassword } from '@vitrina/shared/people/password'
import {
  Forbidden,
  ValidationError,
  type CollectionBeforeOperationHook,
  type CollectionBeforeValidateHook,
} from 'payload'
import { say } from '../../lib/language'

// These are hooks, so that they hold for REST, GraphQL and the shop's own routes alike.

export const checkNewPassword: CollectionBeforeValidateHook = ({ data, req }) => {
  if (!data?.password || isAcceptablePassword(data.password)) return data
  throw new ValidationError(
    { errors: [{ path: 'password', message: say(req, 'field.password') }] },
    req.t,
  )
}

/** Payload's own reset signs the person in. REST has the shop's instead, and GraphQL has none. */
export const closeBuiltInRecovery: CollectionBeforeOperationHook = ({ operation, req }) => {
  if (operation === 'forgotPassword' || operation === 'resetPassword') throw new Forbidden(req.t)
}
