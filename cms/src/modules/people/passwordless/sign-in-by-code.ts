import { randomInt } from 'node:crypto'
import { can } from '@vitrina/shared/people/roles'
import { CODE_MINUTES, type ChallengeAnswer } from '@vitrina/shared/people/sign-in'
import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types'
import { endSignIns } from '../../../platform/database/payload-internals'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf, say } from '../../../platform/http/language'
import { Refusal } from '../../../platform/http/refusal'
import { rateLimit } from '../../../platform/limits/rate-limit'
import type { EmailBlock } from '../../../platform/mail/email'
import { queueEmail } from '../../../platform/mail/queue-email'
import { checkSending, isPhoneCode, sendPhoneCode, takeCodeShare } from '../phones/phone-codes'
import type { CodeRequest, Proof } from '../sign-in/account-schemas'
import {
  challengeEnd,
  deadChallenge,
  findChallenge,
  openChallenge,
  spendChallenge,
  wrongCode,
} from '../sign-in/challenges'
import { findUser } from '../sign-in/find-user'
import { dropOtherIdentities } from '../sign-in/linked-identities'
import { startSignIn } from '../sign-in/open-sign-ins'
import { hashOf, newToken } from '../sign-in/tokens'
import { ownsEmail, writeAccount } from '../store/accounts'
import { findHolder, phoneId } from './identities'
import { createShopper } from './new-shopper'

// Codes are for shoppers. For the team, a mailbox or a phone alone never stands in for signing in.
// Every address and number gets the same answers, so none tells who has an account.

const isTeam = (user?: User | null): boolean => can(user, 'backOffice')

/** With the token, which is not stored, or a million guesses would find the code in a backup. */
const hashOfCode = (challenge: string, code: string): string => hashOf(`${challenge} ${code}`)

function codeBlocks(req: PayloadRequest, code: string): EmailBlock[] {
  return [
    { type: 'paragraph', text: say(req, 'email.code.body') },
    { type: 'code', text: code },
    { type: 'note', text: say(req, 'email.code.note', { minutes: CODE_MINUTES }) },
  ]
}

function teamBlocks(req: PayloadRequest): EmailBlock[] {
  return [
    { type: 'paragraph', text: say(req, 'email.code.team') },
    { type: 'button', label: say(req, 'account.signIn'), url: '/admin/login' },
  ]
}

/** An address with no account gets a code too, which then makes its account. */
function emailCode(outer: PayloadRequest, email: string): Promise<string> {
  const [token, code] = [newToken(), String(randomInt(1_000_000)).padStart(6, '0')]
  return inTransaction(outer, async (req) => {
    const isForTeam = isTeam(await findUser(req, email))
    await queueEmail(req, {
      to: email,
      locale: languageOf(req),
      expiresAt: challengeEnd().toISOString(),
      // Without the code, since staff see the subjects of emails that fail.
      subject: say(req, isForTeam ? 'email.code.team.subject' : 'email.code.subject'),
      blocks: isForTeam ? teamBlocks(req) : codeBlocks(req, code),
    })
    const codeHash = isForTeam ? '' : hashOfCode(token, code)
    return openChallenge(req, 'emailCode', { email, codeHash }, token)
  })
}

async function shopperWithPhone(req: PayloadRequest, phone: string): Promise<User | null> {
  const user = await findHolder(req, phoneId(phone))
  return isTeam(user) ? null : user
}

/** Only a linked phone gets one, since each costs money. */
async function phoneCode(
  req: PayloadRequest,
  to: Extract<CodeRequest, { phone: string }>,
): Promise<string> {
  async function sendIfLinked(): Promise<void> {
    if (await shopperWithPhone(req, to.phone)) await sendPhoneCode(req, to, 'shoppers')
  }

  const challenge = await inTransaction(req, (inner) =>
    openChallenge(inner, 'phoneCode', { phone: to.phone }),
  )
  // Not awaited, or the answer's time would tell. Connections shows what Twilio would not send.
  sendIfLinked().catch((err: unknown) => {
    if (!(err instanceof Refusal)) req.payload.logger.error({ err, msg: 'A code was not sent' })
  })
  return challenge
}

export async function askForCode(req: PayloadRequest, to: CodeRequest): Promise<ChallengeAnswer> {
  await rateLimit(req, 'askCode')
  if (to.channel === 'email') {
    await takeCodeShare(req, to.email)
    return { challenge: await emailCode(req, to.email) }
  }
  await checkSending(req, to.channel)
  await takeCodeShare(req, to.phone)
  return { challenge: await phoneCode(req, to) }
}

/** Whoever held an account whose email nobody had proved may be someone else, and loses it. */
async function takeOver(req: PayloadRequest, user: User): Promise<void> {
  const data = { hash: null, salt: null }
  await req.payload.db.updateOne({ collection: 'users', id: user.id, data, req })
  await endSignIns(req, user.id)
  await dropOtherIdentities(req, user)
  await writeAccount(req, user, { verifiedEmail: user.email })
}

async function shopperWithEmail(req: PayloadRequest, email: string): Promise<User | null> {
  const user = await findUser(req, email)
  if (!user) return createShopper(req, email)
  if (isTeam(user)) return null
  if (!(await ownsEmail(req, user))) await takeOver(req, user)
  return user
}

export async function signInByCode(outer: PayloadRequest, proof: Proof): Promise<Response> {
  const { challenge, code } = proof
  await rateLimit(outer, 'tryCode')
  const asked =
    (await findChallenge(outer, 'emailCode', challenge, { isTry: true })) ??
    (await findChallenge(outer, 'phoneCode', challenge, { isTry: true }))
  if (!asked) throw deadChallenge()
  const isRight =
    'email' in asked
      ? asked.codeHash === hashOfCode(challenge, code)
      : await isPhoneCode(outer, asked.phone, code)
  if (!isRight) throw wrongCode()

  return inTransaction(outer, async (req) => {
    await spendChallenge(req, challenge)
    const shopper = await ('email' in asked
      ? shopperWithEmail(req, asked.email)
      : shopperWithPhone(req, asked.phone))
    if (!shopper) throw deadChallenge()
    return startSignIn(req, shopper.id)
  })
}
