import {
  AuthenticationError,
  type CollectionAfterErrorHook,
  type CollectionBeforeLoginHook,
  type PayloadRequest,
} from 'payload'
import type { User } from '../../../payload-types'
import type { Stored } from '../../../platform/database/ids'
import { say } from '../../../platform/http/language'
import { Refusal } from '../../../platform/http/refusal'
import { refusalResponse } from '../../../platform/http/refusal-response'
import { limitMisses } from '../../../platform/limits/rate-limit'
import { openChallenge } from '../sign-in/challenges'
import { findPasswordSalt } from '../sign-in/find-user'
import type { ChallengeKinds } from '../store/challenges'
import { hasApp, readFactor, spendOnce, type Factor } from '../store/second-factors'
import { hashRecoveryCode, stepOfCode } from './codes'

/**
 * Whether this is an unused code from the app, or for recovery, or else passes `isOtherCode`. It is
 * used from now on.
 */
export function spendCode(
  req: PayloadRequest,
  { _id, secret }: Pick<Stored<Factor>, '_id' | 'secret'>,
  code: string,
  isOtherCode = async (): Promise<boolean> => false,
): Promise<boolean> {
  const step = secret ? stepOfCode(req.payload.decrypt(secret), code) : null
  const used = step === null ? { hash: hashRecoveryCode(code) } : { step }
  const spend = async (): Promise<boolean> => (await spendOnce(req, _id, used)) || isOtherCode()
  // By person and not by address, or a guesser with many addresses would have many guesses.
  return limitMisses(req, 'code', spend, String(_id))
}

/** An app that is still being set up gives no code that signs in. */
export const inUse = (factor: Stored<Factor>): Stored<Factor> =>
  hasApp(factor) ? factor : { ...factor, secret: undefined }

/** Payload's own error, which it shows to the client and doesn't log as a fault. */
class CodeRequired extends AuthenticationError {
  constructor(
    req: PayloadRequest,
    readonly firstStep: ChallengeKinds['secondStep'],
    readonly fields?: Refusal['details']['fields'],
  ) {
    super(req.t)
    this.message = say(req, 'refusal.code_required')
  }
}

/** Runs after the password is checked and before any token is signed, whatever the route. */
export const requireCode: CollectionBeforeLoginHook<User> = async ({ context, req, user }) => {
  const factor = await readFactor(req, user.id)
  if (!factor?.isOn || context.discardsToken) return user
  const firstStep = { user: user.id, salt: await findPasswordSalt(req, user.email) }
  const code: unknown = req.data?.code
  if (typeof code !== 'string' || !code.trim()) throw new CodeRequired(req, firstStep)
  if (await spendCode(req, inUse(factor), code)) return user
  throw new CodeRequired(req, firstStep, { code: 'account.code.wrong' })
}

/** Lets a form tell a missing code from a wrong password, and go on from there. */
export const explainCodeRequired: CollectionAfterErrorHook = async ({
  error,
  graphqlResult,
  req,
}) => {
  if (!(error instanceof CodeRequired) || graphqlResult) return undefined
  const challenge = await openChallenge(req, 'secondStep', error.firstStep)
  const refusal = new Refusal('code_required', { challenge, fields: error.fields })
  return { response: await refusalResponse(req, refusal).json() }
}
