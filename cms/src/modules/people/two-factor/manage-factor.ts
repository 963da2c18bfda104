import type {
  RecoveryCodes,
  TwoFactorSetup,
  TwoFactorStatus,
} from '@vitrina/shared/people/two-factor'
import type { PayloadRequest } from 'payload'
import { endSignIns, signInIdOf } from '../../../platform/database/payload-internals'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { environment } from '../../../platform/process/environment'
import { signedInUser } from '../sign-in/find-user'
import { confirmPassword } from '../sign-in/passwords'
import {
  forgetFactor,
  readFactor,
  setRecoveryHashes,
  startFactor,
  turnOnFactor,
} from '../store/second-factors'
import { hashRecoveryCode, keyUri, newKey, newRecoveryCodes } from './codes'
import { spendCode } from './require-code'

async function issueRecoveryCodes(req: PayloadRequest): Promise<RecoveryCodes> {
  const recoveryCodes = newRecoveryCodes()
  const hashes = recoveryCodes.map(hashRecoveryCode)
  if (!(await setRecoveryHashes(req, signedInUser(req).id, hashes)))
    throw new Refusal('not_allowed')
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
    await startFactor(req, signedInUser(req).id, req.payload.encrypt(key))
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

    await turnOnFactor(req, user.id)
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
