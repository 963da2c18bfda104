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
import { proveNewPhone } from '../phones/phone-codes'
import { channelsOf, findTwilio } from '../phones/twilio-verify'
import type { Proof } from '../sign-in/account-schemas'
import { spendChallenge } from '../sign-in/challenges'
import { signedInUser } from '../sign-in/find-user'
import { sendNotice } from '../sign-in/notices'
import { confirmPassword } from '../sign-in/passwords'
import {
  changeFactor,
  forgetFactor,
  hasApp,
  readFactor,
  setRecoveryHashes,
} from '../store/second-factors'
import { hashRecoveryCode, isSixDigits, keyUri, newKey, newRecoveryCodes } from './codes'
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
  return {
    isOn: factor?.isOn ?? false,
    recoveryCodesLeft: factor?.recoveryHashes.length ?? 0,
    hasApp: hasApp(factor),
    phone: factor?.phone ?? null,
    channels: channelsOf(await findTwilio(req.payload)),
  }
}

export async function startSetup(outer: PayloadRequest, password: string): Promise<TwoFactorSetup> {
  await confirmPassword(outer, password)
  const key = newKey()
  await inTransaction(outer, async (req) => {
    if ((await showStatus(req)).hasApp) throw new Refusal('not_allowed')
    const app = { secret: req.payload.encrypt(key), awaitsApp: true, lastStep: 0 }
    await changeFactor(req, signedInUser(req).id, app)
  })
  const { hostname } = new URL(environment.publicUrl)
  return { key, uri: keyUri(key, hostname, signedInUser(outer).email) }
}

/** Only the first app or phone brings recovery codes. Those that the person has keep working. */
async function addStep(
  req: PayloadRequest,
  step: { phone: string } | { awaitsApp: false },
): Promise<RecoveryCodes | TwoFactorStatus> {
  const user = signedInUser(req)
  const wasOn = (await readFactor(req, user.id))?.isOn
  // An app that was begun and left must not count once a phone turns the step on.
  await changeFactor(req, user.id, { ...(!wasOn && { awaitsApp: true }), ...step, isOn: true })
  await endSignIns(req, user.id, { except: signInIdOf(user) })
  await sendNotice(req, user.email, 'secondStep', { change: 'phone' in step ? 'phone' : 'app' })
  return wasOn ? showStatus(req) : issueRecoveryCodes(req)
}

export function turnOn(
  outer: PayloadRequest,
  code: string,
): Promise<RecoveryCodes | TwoFactorStatus> {
  return inTransaction(outer, async (req) => {
    const factor = await readFactor(req, signedInUser(req).id)
    if (!factor?.secret || hasApp(factor)) throw new Refusal('not_allowed')
    // A recovery code would not show that the app has the secret.
    if (!isSixDigits(code) || !(await spendCode(req, factor, code)))
      throw invalidField('code', 'account.code.wrong')
    return addStep(req, { awaitsApp: false })
  })
}

export async function addPhone(
  outer: PayloadRequest,
  proof: Proof,
): Promise<RecoveryCodes | TwoFactorStatus> {
  const phone = await proveNewPhone(outer, proof, 'secondStep')
  return inTransaction(outer, async (req) => {
    await spendChallenge(req, proof.challenge)
    return addStep(req, { phone })
  })
}

/** Without an app, the step is turned off instead. */
export async function removePhone(
  outer: PayloadRequest,
  password: string,
): Promise<TwoFactorStatus> {
  await confirmPassword(outer, password)
  return inTransaction(outer, async (req) => {
    const { id, email } = signedInUser(req)
    const { hasApp, phone } = await showStatus(req)
    if (!hasApp || !phone) throw new Refusal('not_allowed')
    await changeFactor(req, id, { phone: undefined })
    await sendNotice(req, email, 'secondStep', { change: 'noPhone' })
    return showStatus(req)
  })
}

export async function renewRecoveryCodes(
  req: PayloadRequest,
  password: string,
): Promise<RecoveryCodes> {
  await confirmPassword(req, password)
  return issueRecoveryCodes(req)
}

export async function turnOff(outer: PayloadRequest, password: string): Promise<TwoFactorStatus> {
  await confirmPassword(outer, password)
  return inTransaction(outer, async (req) => {
    const { id, email } = signedInUser(req)
    if ((await showStatus(req)).isOn) await sendNotice(req, email, 'secondStep', { change: 'off' })
    await forgetFactor(req, id)
    return showStatus(req)
  })
}
