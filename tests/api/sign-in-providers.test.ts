import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { asShopper, emailedToken, newEmail } from '../support/accounts'
import { client, shopUrl, succeed, unique, visitor } from '../support/api'
import { emailsTo, waitForEmail } from '../support/mail'
import { startOpenIdProvider, visitProvider } from '../support/openid-provider'
import { asNew, asOwner } from '../support/people'
import {
  accountOf,
  comeBack,
  connect,
  depart,
  disconnect,
  securityOf,
  throughProvider,
} from '../support/sign-in'
import { codeOf, turnOnTwoFactor } from '../support/two-factor'

let provider

beforeAll(async () => {
  provider = await startOpenIdProvider(shopUrl)
  await succeed(connect('oidc', provider.details))
})

afterAll(async () => {
  await disconnect('oidc')
  await provider.stop()
})

const unlink = (person, { id }) =>
  person.post(`/shop/account/identities/${id}/unlink`, { currentPassword: person.password })

async function hasAccount(email) {
  return (
    (await succeed((await asOwner()).get(`/users?where[email][equals]=${email}`))).totalDocs > 0
  )
}

describe('connecting', () => {
  test.each([
    [{ clientSecret: 'another-secret' }, 'connection'],
    [{ clientId: 'another-client' }, 'connection'],
    [{ issuer: `${shopUrl}/api/nothing` }, 'issuer'],
  ])('%o is refused, and the connection stays', async (slip, field) => {
    const { status, body } = await connect('oidc', { ...provider.details, ...slip })
    expect([status, Object.keys(body.error.fields)]).toEqual([400, [field]])
    expect((await succeed(visitor.get('/shop/account/ways'))).providers).toEqual([
      { name: 'oidc', label: 'Llave' },
    ])
  })

  test('Settings shows the return address, and never the secret', async () => {
    const list = await succeed((await asOwner()).get('/staff/connections'))
    expect(list.items.find(({ name }) => name === 'oidc').returnUrl).toBe(
      `${shopUrl}/api/shop/account/providers/oidc/return`,
    )
    expect(JSON.stringify(list)).not.toContain(provider.details.clientSecret)
  })

  test('a provider that is not connected leads nowhere', async () => {
    expect((await visitor.post('/shop/account/providers/google')).status).toBe(404)
  })

  test('a provider that takes only Basic, and puts the email in its token, works too', async () => {
    const settings = { clientAuthMethods: ['client_secret_basic'], conformIdTokenClaims: false }
    const other = await startOpenIdProvider(shopUrl, settings)
    const email = newEmail()
    await throughProvider({ email, sub: 'same-subject' })
    try {
      await succeed(connect('oidc', other.details))
      // The same subject at another issuer is another person.
      const { person } = await throughProvider({ email: newEmail(), sub: 'same-subject' })
      expect((await accountOf(person)).email).not.toBe(email)
    } finally {
      await succeed(connect('oidc', provider.details))
      await other.stop()
    }
  })
})

describe('the journey', () => {
  test('a stranger gets a verified account with no password, and the same one next time', async () => {
    const who = { email: newEmail(), sub: unique(), name: 'Ana Prueba' }
    const { page, person } = await throughProvider(who, { from: '/en/account?next=checkout' })
    expect(page.pathname + page.search).toBe('/en/account?next=checkout&entered=oidc')
    const account = await accountOf(person)
    expect(account).toMatchObject({ name: 'Ana Prueba', isVerified: true, isStaff: false })
    expect((await securityOf(person)).hasPassword).toBe(false)
    const guess = await visitor.post('/users/login', { email: who.email, password: 'anything-1' })
    expect(guess.status).toBe(401)

    const again = await throughProvider({ ...who, email: newEmail() })
    expect((await accountOf(again.person)).id).toBe(account.id)
  })

  test('a wrong state is refused, as is a return in another browser or a second one', async () => {
    const email = newEmail()
    const { url, cookie } = await depart()
    const back = await visitProvider(url, { email })
    const forged = new URL(back)
    forged.searchParams.set('state', 'another-state')
    const refused = { news: { problem: 'expired' }, person: undefined }

    expect(await comeBack(forged, cookie)).toMatchObject(refused)
    expect(await comeBack(back, '')).toMatchObject(refused)
    expect(await comeBack(back, (await depart()).cookie)).toMatchObject(refused)
    expect(await hasAccount(email)).toBe(false)

    expect((await comeBack(back, cookie)).person).toBeDefined()
    expect(await comeBack(back, cookie)).toMatchObject(refused)
  })

  test.each(['nonce', 'code_challenge'])('a code made for another %s is refused', async (name) => {
    const [{ url, cookie }, other] = [await depart(), await depart()]
    url.searchParams.set(name, other.url.searchParams.get(name))
    expect(await comeBack(await visitProvider(url, { email: newEmail() }), cookie)).toMatchObject({
      news: { problem: 'failed' },
      person: undefined,
    })
  })

  test('someone who cancels comes back to their page', async () => {
    const { page } = await throughProvider({ deny: 'yes' }, { from: '/admin/login' })
    expect(page.pathname + page.search).toBe('/admin/login?problem=denied')
  })

  test.each(['//example.com/account', 'https://example.com/account', '/accounts', '/cart'])(
    'it never returns to %s',
    async (from) => {
      expect((await visitor.post('/shop/account/providers/oidc', { from })).status).toBe(400)
    },
  )
})

describe('joining an account', () => {
  test('an email that both sides verified joins it, with a notice', async () => {
    const shopper = await asShopper()
    const { person } = await throughProvider({ email: shopper.email.toUpperCase() })
    expect((await accountOf(person)).id).toBe(shopper.id)
    expect((await waitForEmail(shopper.email, /nueva forma/)).text).toContain('Llave')
  })

  test('an email that the provider has not verified opens, makes and links nothing', async () => {
    const [shopper, stranger] = [await asShopper(), newEmail()]
    const refused = { news: { problem: 'unverified' }, person: undefined }
    expect(await throughProvider({ email: shopper.email, verified: '' })).toMatchObject(refused)
    expect(await throughProvider({ email: stranger, verified: '' })).toMatchObject(refused)
    expect(
      await throughProvider({ email: stranger, verified: '' }, { person: shopper }),
    ).toMatchObject(refused)
    expect(await hasAccount(stranger)).toBe(false)
    expect((await securityOf(shopper)).identities).toEqual([])
  })

  test('an email that the shop has not verified does not join it', async () => {
    const { email } = await asNew('customer')
    expect(await throughProvider({ email })).toMatchObject({
      news: { problem: 'notLinked' },
      person: undefined,
    })
  })
})

describe('linking and unlinking', () => {
  test('linking takes the password, and the same sign-in on the way back', async () => {
    const [person, other] = [await asShopper(), await asShopper()]
    const asked = await person.post('/shop/account/providers/oidc/link', {})
    expect(Object.keys(asked.body.error.fields)).toEqual(['currentPassword'])

    const who = { email: newEmail() }
    const { url, cookie } = await depart({ person })
    expect(url.searchParams.get('prompt')).toBe('login')
    const back = await visitProvider(url, who)
    expect((await comeBack(back, cookie, other)).news).toEqual({ problem: 'expired' })

    expect((await throughProvider(who, { person })).news).toEqual({ linked: 'oidc' })
    expect((await accountOf((await throughProvider(who)).person)).id).toBe(person.id)
    expect((await throughProvider(who, { person: other })).news).toEqual({ problem: 'taken' })
  })

  test('one that was unlinked does not join again by itself, and only its person unlinks it', async () => {
    const [person, other] = [await asShopper(), await asShopper()]
    const who = { email: person.email }
    await throughProvider(who)
    const [identity] = (await securityOf(person)).identities
    expect(identity).toMatchObject({ label: 'Llave', name: person.email, works: true })
    await unlink(other, identity)
    expect((await securityOf(person)).identities).toEqual([identity])

    expect((await succeed(unlink(person, identity))).identities).toEqual([])
    await waitForEmail(person.email, /Se quitó/)
    expect((await throughProvider(who)).news).toEqual({ problem: 'notLinked' })
    expect((await throughProvider(who, { person })).news).toEqual({ linked: 'oidc' })
  })

  test('the last way in stays, even when two are removed at once', async () => {
    const { person } = await throughProvider({ email: newEmail() })
    await throughProvider({ email: newEmail() }, { person })
    const { identities } = await securityOf(person)
    const answers = await Promise.all(identities.map((identity) => unlink(person, identity)))
    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409])

    const [last] = (await securityOf(person)).identities
    const password = unique('password-')
    await succeed(person.post('/shop/account/password', { password }))
    expect((await unlink({ ...person, password }, last)).status).toBe(200)
  })

  test('a reset removes what was linked under another email', async () => {
    const person = await asShopper()
    const intruder = { email: newEmail() }
    await throughProvider({ email: person.email })
    await throughProvider(intruder, { person })
    await succeed(visitor.post('/users/forgot-password', { email: person.email }))
    const token = await emailedToken(person.email, /Restablece/)
    await succeed(visitor.post('/users/reset-password', { token, password: unique('password-') }))

    expect((await accountOf((await throughProvider(intruder)).person)).id).not.toBe(person.id)
    const own = await throughProvider({ email: person.email })
    expect((await accountOf(own.person)).id).toBe(person.id)
  })

  test('identities and sign-ins are in the download, and go with the account', async () => {
    const who = { email: newEmail(), sub: unique() }
    const { person } = await throughProvider(who)
    const { id } = await accountOf(person)
    expect(await succeed(person.get('/shop/account/data'))).toMatchObject({
      identities: [{ name: who.email, issuer: provider.details.issuer }],
      signIns: [{ startedAt: expect.any(String) }],
    })
    await succeed(person.post('/shop/account/erase'))
    expect(await emailsTo(who.email)).toEqual([])
    expect((await accountOf((await throughProvider(who)).person)).id).not.toBe(id)
  })
})

describe('the team', () => {
  const from = '/admin/login'

  async function linkedMember() {
    const [member, who] = [await asNew('staff'), { email: newEmail() }]
    await throughProvider(who, { person: member })
    return { member, who }
  }

  const finish = (challenge, code) => visitor.post('/shop/account/second-step', { challenge, code })

  test('a stranger at the door of /admin gets no account', async () => {
    const email = newEmail()
    expect((await throughProvider({ email }, { from })).news).toEqual({ problem: 'notTeam' })
    expect(await hasAccount(email)).toBe(false)
  })

  test('a shop’s page whose query names /admin is not that door', async () => {
    const { news } = await throughProvider({ email: newEmail() }, { from: '/account?a=/admin/b' })
    expect(news).toMatchObject({ entered: 'oidc' })
  })

  test('a provider never skips the second step, from /admin or from the shop', async () => {
    const { member, who } = await linkedMember()
    const { key, code: spent } = await turnOnTwoFactor(member)
    expect(await throughProvider(who, { from: '/account' })).toMatchObject({
      news: { step: expect.any(String) },
      person: undefined,
    })
    const { news, person } = await throughProvider(who, { from })
    expect(person).toBeUndefined()

    expect((await finish(news.step, spent)).status).toBe(400)
    const { token } = await succeed(finish(news.step, codeOf(key, 1)))
    expect((await client(token).get('/staff/orders')).status).toBe(200)
  })

  test('a removed member is refused, even halfway through signing in', async () => {
    const { member, who } = await linkedMember()
    const { recoveryCodes } = await turnOnTwoFactor(member)
    const { news } = await throughProvider(who, { from })
    await succeed((await asOwner()).delete(`/staff/team/${member.id}`))

    expect((await finish(news.step, recoveryCodes[0])).status).toBe(400)
    expect(await throughProvider(who, { from })).toMatchObject({
      news: { problem: 'notTeam' },
      person: undefined,
    })
    const asCustomer = await throughProvider(who)
    expect((await asCustomer.person.get('/staff/orders')).status).toBe(403)
  })

  test('an invitation’s role is not for whoever had the account before', async () => {
    const [email, earlier] = [newEmail(), { email: newEmail() }]
    const { person } = await throughProvider({ email })
    await throughProvider(earlier, { person })
    await succeed((await asOwner()).post('/staff/team', { email, role: 'staff' }))

    expect((await throughProvider(earlier, { from })).news).toEqual({ problem: 'notTeam' })
    expect((await throughProvider({ email }, { from })).news).toEqual({ problem: 'notLinked' })
  })
})
