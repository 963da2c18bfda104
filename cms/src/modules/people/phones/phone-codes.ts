import type { ChallengeAnswer, PhoneChannel } from '@vitrina/shared/people/sign-in'
import { todayIn, type Day } from '@vitrina/shared/platform/shop-days'
import type { ConnectionView, TwilioValues } from '@vitrina/shared/settings/connections'
import type { PayloadRequest } from 'payload'
import { languageOf } from '../../../platform/http/language'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { rateLimit, takeShare } from '../../../platform/limits/rate-limit'
import { queueEmails } from '../../../platform/mail/queue-email'
import { readSettings } from '../../settings/read-settings'
import type { NewPhone, Proof } from '../sign-in/account-schemas'
import { deadChallenge, findChallenge, openChallenge, wrongCode } from '../sign-in/challenges'
import { signedInUser } from '../sign-in/find-user'
import { confirmPassword } from '../sign-in/passwords'
import type { ChallengeKinds } from '../store/challenges'
import { countCode, countFailure, findCodeCounts, type Allowance } from '../store/code-counts'
import { connectionNotices } from '../team/connection-notices'
import { channelsOf, checkVerification, findTwilio, startVerification } from './twilio-verify'

// Each code to a phone costs the shop money, so every one passes the day's limit here.

type Destination = { phone: string; channel: PhoneChannel }

const today = async (req: PayloadRequest): Promise<Day> =>
  todayIn((await readSettings(req)).timeZone)

const limitReached = (): Refusal =>
  new Refusal('rate_limited', { fields: { sending: 'signIn.phone.limit' } })

const twilioFailed = (): Refusal =>
  new Refusal('provider_failed', { fields: { sending: 'signIn.phone.failed' } })

/** Counts a code for an inbox, a phone or an account. It holds with rate limits off too. */
export async function takeCodeShare({ payload }: PayloadRequest, subject: string): Promise<void> {
  if (!(await takeShare(payload, 'codesTo', subject)))
    throw new Refusal('rate_limited', { fields: { sending: 'signIn.code.tooMany' } })
}

async function twilioFor(req: PayloadRequest, channel: PhoneChannel): Promise<TwilioValues> {
  const twilio = await findTwilio(req.payload)
  if (twilio && channelsOf(twilio).includes(channel)) return twilio
  throw invalidField('channel', 'signIn.phone.off')
}

/** Refuses as sending a shopper's code would, whether or not one then goes. */
export async function checkSending(req: PayloadRequest, channel: PhoneChannel): Promise<void> {
  const { dailyLimit } = await twilioFor(req, channel)
  const { shoppers = 0 } = await findCodeCounts(req.payload, await today(req))
  if (shoppers >= Number(dailyLimit)) throw limitReached()
}

export async function sendPhoneCode(
  req: PayloadRequest,
  { phone, channel }: Destination,
  allowance: Allowance,
): Promise<void> {
  const twilio = await twilioFor(req, channel)
  const [day, limit] = [await today(req), Number(twilio.dailyLimit)]
  const count = await countCode(req.payload, day, allowance, limit)
  if (count === null) throw limitReached()
  const failure = await startVerification(twilio, { phone, channel, locale: languageOf(req) })
  if (failure) {
    await countFailure(req.payload, day, allowance, failure.error)
    throw twilioFailed()
  }
  if (count === limit) await queueEmails(req, await connectionNotices(req, 'codeLimit', { limit }))
}

export async function isPhoneCode(
  req: PayloadRequest,
  phone: string,
  code: string,
): Promise<boolean> {
  const twilio = await findTwilio(req.payload)
  const isRight = twilio && (await checkVerification(twilio, phone, code))
  if (twilio && isRight === null)
    throw new Refusal('provider_failed', { fields: { checking: 'signIn.phone.unchecked' } })
  return Boolean(isRight)
}

export async function showCodesToday(req: PayloadRequest): Promise<ConnectionView['codes']> {
  const counts = await findCodeCounts(req.payload, await today(req))
  const { shoppers = 0, team = 0, failed = 0, error = null } = counts
  return { sent: shoppers + team, failed, error }
}

type Purpose = ChallengeKinds['newPhone']['purpose']

/** Sends a code to a phone that the signed-in person says is theirs. */
export async function askNewPhone(
  req: PayloadRequest,
  { currentPassword, phone, channel }: NewPhone,
  purpose: Purpose,
): Promise<ChallengeAnswer> {
  const user = signedInUser(req).id
  await confirmPassword(req, currentPassword)
  await rateLimit(req, 'askCode')
  await takeCodeShare(req, `new phones of ${user}`)
  await takeCodeShare(req, `new ${phone}`)
  await sendPhoneCode(req, { phone, channel }, purpose === 'signIn' ? 'shoppers' : 'team')
  return { challenge: await openChallenge(req, 'newPhone', { user, phone, purpose }) }
}

/** Gives that phone, once its code is right. The caller spends the challenge. */
export async function proveNewPhone(
  req: PayloadRequest,
  { challenge, code }: Proof,
  purpose: Purpose,
): Promise<string> {
  const asked = await findChallenge(req, 'newPhone', challenge, { isTry: true })
  if (asked?.user !== signedInUser(req).id || asked.purpose !== purpose) throw deadChallenge()
  if (!(await isPhoneCode(req, asked.phone, code))) throw wrongCode()
  return asked.phone
}
