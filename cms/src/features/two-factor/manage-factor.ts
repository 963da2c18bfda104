import type {
  RecoveryCodes,
  TwoFactorSetup,
  TwoFactorStatus,
} from '@vitrina/shared/people/two-factor'
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { environment } from '../../lib/environment'
import { invalidField, Refusal } from '../../lib/refusal'
import { inTransaction, sessionOf } from '../../lib/transaction'
import { confirmPassword } from '../accounts/confirm-password'
import { endSignIns, signInIdOf } from '../accounts/sign-ins'
import { signedInUser } from '../people/find-user'
import { hashRecoveryCode, keyUri, newKey, newRecoveryCodes } from './codes'
import { spendCode } from './spend-code'
import { factors, forgetFactor, readFactor } from './stored-factor'

const ownFactor = (req: PayloadRequest): { _id: ObjectId } => ({
  _id: new ObjectId(signedInUser(req).id),
})

async function issueRecoveryCodes(req: PayloadRequest): Promise<RecoveryCodes> {
  const recoveryCodes = newRecoveryCodes()
  const { matchedCount } = await factors(req).updateOne(
    { ...ownFactor(req), isOn: true },
    { $set: { recoveryHashes: recoveryCodes.map(hashRecoveryCode) } },
    sessionOf(req),
  )
  if (matchedCount === 0) throw new Refusal('not_allowed')
  return { recoveryCodes }
}

export async function showStatus(req: PayloadRequest): Promise<TwoFactorStatus> {
  const factor = await readFactor(req, signedInUser(req).id)
  return { isOn: factor?.isOn ?? false, recoveryCodesLeft: factor?.recoveryHashes.length ?? 0 }
}

export async function startSetup(outer: PayloadRequest, password: string): Promise<TwoFactorSetup> {
  await confirmPassword(outer, password)
  const key = newKey()
  await inTransaction(outer, async (req) => {
    if ((await showStatus(req)).isOn) throw new Refusal('not_allowed')
    await factors(req).replaceOne(
      ownFactor(req),
      { secret: req.payload.encrypt(key), isOn: false, lastStep: 0, recoveryHashes: [] },
      { ...sessionOf(req), upsert: true },
    )
  })
  const { hostname } = new URL(environment.publicUrl)
  return { key, uri: keyUri(key, hostname, signedInUser(outer).email) }
}

export function turnOn(outer: PayloadRequest, code: string): Promise<RecoveryCodes> {
  return inTransaction(outer, async (req) => {
    const user = signedInUser(req)
    const factor = await readFactor(req, user.id)
    if (!factor || factor.isOn) throw new Refusal('not_allowed')
    if (!(await spendCode(req, factor, code))) throw invalidField('code', 'account.code.wrong')

    await factors(req).updateOne(ownFactor(req), { $set: { isOn: true } }, sessionOf(req))
    await endSignIns(req, user.id, { except: signInIdOf(user) })
    return issueRecoveryCodes(req)
  })
}

export async function renewRecoveryCodes(
  req: PayloadRequest,
  password: string,
): Promise<RecoveryCodes> {
  await confirmPassword(req, password)
  return issueRecoveryCodes(req)
}

export async function turnOff(req: PayloadRequest, password: string): Promise<TwoFactorStatus> {
  await confirmPassword(req, password)
  await forgetFactor(req, signedInUser(req).id)
  return showStatus(req)
}
