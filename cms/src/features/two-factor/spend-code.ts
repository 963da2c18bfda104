import type { WithId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { sessionOf } from '../../lib/transaction'
import { rateLimit } from '../limits/rate-limit'
import { hashRecoveryCode, stepOfCode } from './codes'
import { factors, type Factor } from './stored-factor'

/** Whether this is an unused code, from the app or for recovery. It is used from now on. */
export async function spendCode(
  req: PayloadRequest,
  { _id, secret }: WithId<Factor>,
  code: string,
): Promise<boolean> {
  // By person and not by address, or a guesser with many addresses would have many guesses.
  await rateLimit(req, 'code', String(_id))

  const step = stepOfCode(req.payload.decrypt(secret), code)
  const hash = hashRecoveryCode(code)
  const [unused, spend] =
    step === null
      ? [{ recoveryHashes: hash }, { $pull: { recoveryHashes: hash } }]
      : [{ lastStep: { $lt: step } }, { $set: { lastStep: step } }]
  const { modifiedCount } = await factors(req).updateOne({ _id, ...unused }, spend, sessionOf(req))
  return modifiedCount === 1
}
