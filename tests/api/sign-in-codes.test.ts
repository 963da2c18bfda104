import { MongoClient } from 'mongodb'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { asShopper, newEmail } from '../support/accounts'
import { client, ownerLogin, succeed, unique, visitor } from '../support/api'
import { ENDINGS } from '../support/fakes/fake-twilio'
import { waitForEmail } from '../support/mail'
import { asNew, asOwner } from '../support/people'
import {
  accountOf,
  addPhone,
  askCode,
  connect,
  disconnect,
  emailCode,
  messagesTo,
  newPhone,
  securityOf,
  signInByEmail,
  tryCode,
  TWILIO,
  withPhoneCode,
} from '../support/sign-in'
import { codeOf, turnOnTwoFactor } from '../support/two-factor'

const mongo = new MongoClient(process.env.DATABASE_URI)
const db = mongo.db()

beforeAll(() => succeed(connect('twilio', TWILIO)))

afterAll(async () => {
  await disconnect('twilio')
  await mongo.close()
})

const another = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0')
const faults = ({ body }) => Object.keys(body.error?.fields ?? {})

const phoneCode = (phone, channel = 'sms') =>
  withPhoneCode(phone, () => succeed(askCode({ channel, phone })))

async function shopperWithPhone() {
  const [person, phone] = [await signInByEmail(newEmail()), newPhone()]
  await succeed(addPhone(person, phone))
  return { person, phone }
}

async function codesToday() {
  const { items } = await succeed((await asOwner()).get('/staff/connections'))
  return items.find(({ name }) => name === 'twilio').codes
}

describe('by email', () => {
  test('a code opens an account, or makes one, as people paste it', async () => {
    const shopper = await asShopper()
    expect((await accountOf(await signInByEmail(shopper.email))).id).toBe(shopper.id)

    const email = newEmail()
    const { challenge, code } = await emailCode(email)
    const answer = await tryCode({ challenge, code: ` ${code.slice(0, 3)} ${code.slice(3)}\n` })
    expect(answer.headers.get('Set-Cookie')).toMatch(/^payload-token=.*HttpOnly/)
    expect(await accountOf(client(answer.body.token))).toMatchObject({ email, isVerified: true })
  })

  test('a code works once, also when it is sent several times at once', async () => {
    const proof = await emailCode(newEmail())
    const answers = await Promise.all([proof, proof, proof].map((each) => tryCode(each)))
    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 400, 400])
    expect(faults(await tryCode(proof))).toEqual(['challenge'])
  })

  test('a press after a lost answer gets the same sign-in', async () => {
    const [proof, key] = [await emailCode(newEmail()), { 'Idempotency-Key': unique() }]
    const [first, second] = [await tryCode(proof, key), await tryCode(proof, key)]
    expect(second.headers.get('Set-Cookie')).toBe(first.headers.get('Set-Cookie'))
    expect((await securityOf(client(second.body.token))).signIns).toHaveLength(1)
  })

  test('five tries end it, and a stranger’s tries and requests do not', async () => {
    const email = newEmail()
    const [own, strangers] = [await emailCode(email), await emailCode(email)]
    const wrong = { ...strangers, code: another(strangers.code) }
    const tries = await Promise.all(Array.from({ length: 12 }, () => tryCode(wrong)))
    expect(tries.filter((answer) => faults(answer).includes('code'))).toHaveLength(5)
    expect((await tryCode(strangers)).status).toBe(400)
    expect((await tryCode(own)).status).toBe(200)
  })

  test('it lasts ten minutes, and neither it nor its challenge is stored', async () => {
    const email = newEmail()
    const proof = await emailCode(email)
    const challenges = db.collection('sign-in-challenges')
    const stored = await challenges.findOne({ 'data.email': email })
    expect(stored.expiresAt - Date.now()).toBeLessThanOrEqual(10 * 60_000)
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(`"${proof.code}"|${proof.challenge}`))
    await challenges.updateOne({ _id: stored._id }, { $set: { expiresAt: new Date() } })
    expect(faults(await tryCode(proof))).toEqual(['challenge'])
  })

  test('one inbox gets ten a day', async () => {
    const ask = { channel: 'email', email: newEmail() }
    for (let count = 0; count < 10; count++) await succeed(askCode(ask))
    expect((await askCode(ask)).status).toBe(429)
  })

  test('the team gets the same answers and no code, even one asked for before joining', async () => {
    const member = await asNew('staff')
    const { challenge, code, text } = await emailCode(member.email)
    expect([code, text]).toEqual([undefined, expect.stringContaining('/admin/login')])
    expect(faults(await tryCode({ challenge, code: '123456' }))).toEqual(['code'])

    const email = newEmail()
    const proof = await emailCode(email)
    await succeed((await asOwner()).post('/staff/team', { email, role: 'admin' }))
    expect((await tryCode(proof)).status).toBe(400)
  })

  test('whoever held an unverified account loses it to the mailbox’s reader', async () => {
    const squatter = await asNew('customer')
    const phone = newPhone()
    await succeed(addPhone(squatter, phone))
    const reader = await signInByEmail(squatter.email)
    expect(await securityOf(reader)).toMatchObject({ hasPassword: false, identities: [] })
    expect((await squatter.get('/shop/account/security')).status).toBe(401)
    const { email, password } = squatter
    expect((await visitor.post('/users/login', { email, password })).status).toBe(401)
  })

  test('without a password, a change takes a recent sign-in', async () => {
    const person = await signInByEmail(newEmail())
    const anHourAgo = { 'sessions.$[].createdAt': new Date(Date.now() - 3_600_000) }
    await db.collection('users').updateOne({ email: person.email }, { $set: anHourAgo })
    expect((await securityOf(person)).mustSignInAgain).toBe(true)
    const password = unique('password-')
    expect((await person.post('/shop/account/password', { password })).status).toBe(403)
    expect((await person.post('/shop/account/erase')).status).toBe(403)

    const fresh = await signInByEmail(person.email)
    await succeed(fresh.post('/shop/account/password', { password }))
    await succeed(visitor.post('/users/login', { email: person.email, password }))
    expect(faults(await fresh.post('/shop/account/erase'))).toEqual(['currentPassword'])
  })
})

describe('by phone', () => {
  test.each([
    [{ authToken: 'another' }, 'connection'],
    [{ serviceSid: `VA${'1'.repeat(32)}` }, 'serviceSid'],
  ])('connecting with %o is refused', async (slip, field) => {
    expect(faults(await connect('twilio', { ...TWILIO, ...slip }))).toEqual([field])
  })

  test('a verified phone signs in once with each code, in its reader’s language', async () => {
    const { person, phone } = await shopperWithPhone()
    await waitForEmail(person.email, /nueva forma/)
    const typed = { channel: 'whatsapp', phone: phone.replace('+52', '+52 1 '), locale: 'en' }
    const proof = await withPhoneCode(phone, () => succeed(askCode(typed)))
    expect((await messagesTo(phone)).at(-1)).toMatchObject({ channel: 'whatsapp', locale: 'en' })

    expect(faults(await tryCode({ ...proof, code: another(proof.code) }))).toEqual(['code'])
    expect((await succeed(tryCode(proof))).user.email).toBe(person.email)
    expect((await tryCode(proof)).status).toBe(400)
    const next = await phoneCode(phone)
    if (next.code !== proof.code)
      expect((await tryCode({ ...next, code: proof.code })).status).toBe(400)
  })

  test('a number with no account gets the same answers, and no message', async () => {
    const [{ phone }, unknown] = [await shopperWithPhone(), newPhone()]
    const asked = await succeed(askCode({ channel: 'sms', phone: unknown }))
    const { code, ...known } = await phoneCode(phone)
    expect(Object.keys(asked)).toEqual(Object.keys(known))
    expect(await messagesTo(unknown)).toEqual([])
    for (let count = 0; count < 6; count++) {
      const guess = async (each) => (await tryCode({ ...each, code: another(code) })).body
      expect(await guess(asked)).toEqual(await guess(known))
    }
  })

  test('a phone in the profile opens nothing until it is verified', async () => {
    const [person, phone] = [await signInByEmail(newEmail()), newPhone()]
    await succeed(person.patch('/shop/account', { name: 'Ana', phone }))
    const { code, challenge } = await withPhoneCode(phone, () =>
      succeed(person.post('/shop/account/phone', { channel: 'sms', phone })),
    )
    const other = await signInByEmail(newEmail())
    expect((await other.post('/shop/account/phone/verify', { challenge, code })).status).toBe(400)
    const asked = await succeed(askCode({ channel: 'sms', phone }))
    expect((await tryCode({ ...asked, code })).status).toBe(400)
  })

  test('a phone belongs to one account, and a new one replaces the old', async () => {
    const [{ person, phone }, next] = [await shopperWithPhone(), newPhone()]
    expect((await addPhone(await signInByEmail(newEmail()), phone)).status).toBe(409)
    expect((await succeed(addPhone(person, next))).identities).toMatchObject([{ name: next }])
  })

  test('a code that waits for a phone is erased with its person', async () => {
    const { person, phone } = await shopperWithPhone()
    await phoneCode(phone)
    const waiting = () =>
      db.collection('sign-in-challenges').countDocuments({ 'data.phone': phone })
    expect(await waiting()).toBe(1)
    await succeed(person.post('/shop/account/erase'))
    expect(await waiting()).toBe(0)
  })

  test('a shopper who joins the team no longer signs in by phone', async () => {
    const { person, phone } = await shopperWithPhone()
    const [proof, { id }] = [await phoneCode(phone), await accountOf(person)]
    await succeed((await asOwner()).patch(`/users/${id}`, { role: 'staff' }))
    expect((await tryCode(proof)).status).toBe(400)
  })

  test('what Twilio would not send is told, and shown to the owner', async () => {
    const [person, before] = [await signInByEmail(newEmail()), await codesToday()]
    const ask = (ending) =>
      person.post('/shop/account/phone', { channel: 'sms', phone: newPhone(ending) })
    expect((await ask(ENDINGS.landline)).status).toBe(502)
    expect(await codesToday()).toEqual({ ...before, failed: before.failed + 1, error: 60205 })
    expect((await ask(ENDINGS.outage)).status).toBe(502)
    expect(await codesToday()).toMatchObject({ sent: before.sent, error: 20500 })
  })

  test('the day’s limit holds in a rush, tells the owner, and spares the team', async () => {
    const [person, member] = [await signInByEmail(newEmail()), await asNew('staff')]
    await db.collection('code-counts').deleteMany({})
    await succeed(connect('twilio', { ...TWILIO, channels: 'sms', dailyLimit: '3' }))
    try {
      const phones = Array.from({ length: 8 }, () => newPhone('7777'))
      const ask = (phone) => person.post('/shop/account/phone', { channel: 'sms', phone })
      const answers = await Promise.all(phones.map(ask))
      expect(answers.filter(({ status }) => status === 429)).toHaveLength(5)
      expect((await Promise.all(phones.map(messagesTo))).flat()).toHaveLength(3)
      await waitForEmail(ownerLogin.email, /límite diario/)

      expect((await askCode({ channel: 'sms', phone: newPhone() })).status).toBe(429)
      expect(faults(await askCode({ channel: 'whatsapp', phone: newPhone() }))).toEqual(['channel'])
      expect((await addPhone(member, newPhone(), '/staff/two-factor/phone')).status).toBe(200)
    } finally {
      await succeed(connect('twilio', TWILIO))
    }
  })
})

describe('a phone as a second step', () => {
  const login = ({ email, password }, code?) =>
    visitor.post('/users/login', { email, password, code })
  const begin = async (member) => (await login(member)).body.error.challenge
  const finish = (proof) => visitor.post('/shop/account/second-step', proof)

  async function sendCode(challenge, phone) {
    const body = { challenge, channel: 'sms' }
    const ask = () => succeed(visitor.post('/shop/account/second-step/code', body)).then(() => ({}))
    return { challenge, ...(await withPhoneCode(phone, ask)) }
  }

  async function memberWithPhone(member?) {
    const [person, phone] = [member ?? (await asNew('staff')), newPhone()]
    return { person, phone, ...(await succeed(addPhone(person, phone, '/staff/two-factor/phone'))) }
  }

  test('the password alone gives no token, and the phone’s code then does, once', async () => {
    const { person, phone, recoveryCodes } = await memberWithPhone()
    await waitForEmail(person.email, /dos pasos/)
    const challenge = await begin(person)
    expect(await succeed(visitor.get(`/shop/account/second-step/${challenge}`))).toEqual({
      hasApp: false,
      email: person.email,
      phoneEnding: phone.slice(-4),
      channels: ['whatsapp', 'sms'],
    })
    const proof = await sendCode(challenge, phone)
    expect(faults(await finish({ challenge, code: another(proof.code) }))).toEqual(['code'])
    const { token } = await succeed(finish(proof))
    expect((await client(token).get('/staff/orders')).status).toBe(200)
    expect((await finish({ ...proof, challenge: await begin(person) })).status).toBe(400)
    expect((await login(person, recoveryCodes[0])).status).toBe(200)
  })

  test('that phone is no first step, and a new password voids a first step', async () => {
    const { person, phone } = await memberWithPhone()
    const proof = await sendCode(await begin(person), phone)
    expect((await tryCode(proof)).status).toBe(400)
    const change = { currentPassword: person.password, password: unique('password-') }
    await succeed(person.post('/shop/account/password', change))
    expect(faults(await finish(proof))).toEqual(['challenge'])
  })

  test('an app counts only once it is confirmed, and then the phone can go', async () => {
    const member = await asNew('staff')
    const confirmed = { currentPassword: member.password }
    const { key: left } = await succeed(member.post('/staff/two-factor/setup', confirmed))
    const { recoveryCodes } = await memberWithPhone(member)
    expect((await login(member, codeOf(left))).status).toBe(401)
    expect((await member.post('/staff/two-factor/on', { code: recoveryCodes[0] })).status).toBe(400)
    expect((await member.post('/staff/two-factor/phone/off', confirmed)).status).toBe(409)

    const { key, recoveryCodesLeft } = await turnOnTwoFactor(member)
    expect(recoveryCodesLeft).toBe(10)
    const status = await succeed(member.post('/staff/two-factor/phone/off', confirmed))
    expect(status).toMatchObject({ isOn: true, hasApp: true, phone: null })
    expect((await finish({ challenge: await begin(member), code: codeOf(key, 1) })).status).toBe(
      200,
    )
  })
})
