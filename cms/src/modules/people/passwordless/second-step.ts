import type { PhoneChannel, SecondStepView } from '@vitrina/shared/people/sign-in'
import type { PayloadRequest } from 'payload'
import type { Stored } from '../../../platform/database/ids'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, type Refusal } from '../../../platform/http/refusal'
import { isPhoneCode, sendPhoneCode, takeCodeShare } from '../phones/phone-codes'
import { channelsOf, findTwilio } from '../phones/twilio-verify'
import type { Proof } from '../sign-in/account-schemas'
import { findChallenge, spendChallenge } from '../sign-in/challenges'
import { findPasswordSalt } from '../sign-in/find-user'
import { startSignIn } from '../sign-in/open-sign-ins'
import type { ChallengeKinds } from '../store/challenges'
import { hasApp, readFactor, type Factor } from '../store/second-factors'
import { inUse, spendCode } from '../two-factor/require-code'
import { accountFor, enter } from './sign-in-by-provider'

// Finishes a team member's sign-in, whether a password or a provider was its first step.

type FirstStep = ChallengeKinds['secondStep']

type Waiting = { email: string; factor: Stored<Factor> }

const startOver = (): Refusal => invalidField('challenge', 'signIn.step.dead')

/** Refuses if the password has changed since the first step, or the person has left the team. */
async function personOf(req: PayloadRequest, first: FirstStep | null): Promise<Waiting> {
  const id = first?.user
  const user =
    id && (await req.payload.findByID({ collection: 'users', id, disableErrors: true, req }))
  const factor = user && (await readFactor(req, user.id))
  if (!user || !factor || !factor.isOn) throw startOver()
  if ((await findPasswordSalt(req, user.email)) !== first.salt) throw startOver()
  return { email: user.email, factor }
}

async function findWaiting(req: PayloadRequest, challenge: string): Promise<Waiting> {
  return personOf(req, await findChallenge(req, 'secondStep', challenge, { isTry: false }))
}

export async function showSecondStep(
  req: PayloadRequest,
  challenge: string,
): Promise<SecondStepView> {
  const { email, factor } = await findWaiting(req, challenge)
  return {
    email,
    hasApp: hasApp(factor),
    phoneEnding: factor.phone?.slice(-4) ?? null,
    channels: factor.phone ? channelsOf(await findTwilio(req.payload)) : [],
  }
}

export async function sendSecondStepCode(
  req: PayloadRequest,
  { challenge, channel }: { challenge: string; channel: PhoneChannel },
): Promise<void> {
  const { _id, phone } = (await findWaiting(req, challenge)).factor
  if (!phone) throw invalidField('channel', 'signIn.phone.off')
  await takeCodeShare(req, `second step of ${String(_id)}`)
  await sendPhoneCode(req, { phone, channel }, 'team')
}

export async function finishSecondStep(outer: PayloadRequest, proof: Proof): Promise<Response> {
  const first = await findChallenge(outer, 'secondStep', proof.challenge, { isTry: true })
  if (!first) throw startOver()
  const { factor } = await personOf(outer, first)
  const isFromPhone = async (): Promise<boolean> =>
    factor.phone !== undefined && isPhoneCode(outer, factor.phone, proof.code)
  if (!(await spendCode(outer, inUse(factor), proof.code, isFromPhone)))
    throw invalidField('code', 'account.code.wrong')

  return inTransaction(outer, async (req) => {
    await spendChallenge(req, proof.challenge)
    await personOf(req, first)
    if (!first.claims) return startSignIn(req, first.user)
    const user = await accountFor(req, first.claims)
    if (user?.id !== first.user) throw startOver()
    return enter(req, user, first.claims)
  })
}
