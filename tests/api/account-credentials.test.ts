import { MongoClient } from 'mongodb'
import { expect, test } from 'vitest'
import { asShopper, emailedToken, newEmail } from '../support/accounts'
import { shopUrl, succeed, visitor } from '../support/api'
import { waitForEmail } from '../support/mail'
import { asNew, signIn } from '../support/people'

const NEW_PASSWORD = 'a-new-password'
const isSignedIn = async (person) => (await person.get('/shop/account')).body.account !== null
const signInStatus = async (email, password) =>
  (await visitor.post('/users/login', { email, password })).status

test('only whoever opens the link sets the password, and only once', async () => {
  const email = newEmail()
  await succeed(visitor.post('/shop/account/sign-up', { email, password: 'from-a-stranger' }))
  const token = await emailedToken(email, /Confirma/)
  const verify = (password) =>
    visitor.post('/shop/account/verify', { token, name: 'Prueba', password, role: 'admin' })

  expect((await verify('123456789')).body.error.fields).toHaveProperty('password')
  const both = await Promise.all([verify(NEW_PASSWORD), verify(NEW_PASSWORD)])
  expect(both.map(({ status }) => status).toSorted()).toEqual([200, 404])
  expect(await signInStatus(email, 'from-a-stranger')).toBe(401)
  const owner = await signIn({ email, password: NEW_PASSWORD })
  expect((await owner.get('/users/me')).body.user.role).toBe('customer')
})

test('no answer shows whether an address is registered', async () => {
  const answers = async (email) => {
    const rest = await Promise.all(
      ['/shop/account/sign-up', '/users/forgot-password', '/users/login'].map((path) =>
        visitor.post(path, { email, password: 'not-the-one' }),
      ),
    )
    return [
      ...rest.map(({ status, body }) => ({ status, body })),
      await visitor.graphql(`mutation { forgotPasswordUser(email: "${email}") }`),
      await visitor.graphql(`mutation { loginUser(password: "x", email: "${email}") { token } }`),
    ]
  }
  const { email } = await asNew('customer')

  expect(await answers(email)).toEqual(await answers(newEmail()))
  expect((await waitForEmail(email, /Ya tienes/)).links[0]).toContain('/account/reset-password')
})

test('a reset asked for in the CMS works once, gives no token and ends every sign-in', async () => {
  const staff = await asNew('staff')
  const form = new FormData()
  form.set('_payload', JSON.stringify({ email: staff.email }))
  await succeed(visitor.post('/users/forgot-password', form, { 'Accept-Language': 'en' }))
  const link = new URL((await waitForEmail(staff.email, /Reset your password/)).links[0])
  const body = { token: link.searchParams.get('token'), password: NEW_PASSWORD }
  expect(link.origin + link.pathname).toBe(`${shopUrl}/en/account/reset-password`)

  const overGraphql = await visitor.graphql(
    `mutation { resetPasswordUser(token: "${body.token}", password: "${NEW_PASSWORD}") { token } }`,
  )
  expect(overGraphql.data.resetPasswordUser).toBeNull()
  const answer = await staff.post('/users/reset-password', body)

  expect([answer.body, answer.headers.get('Set-Cookie')]).toEqual([{ isStaff: true }, null])
  expect(await isSignedIn(staff)).toBe(false)
  expect(await signInStatus(staff.email, staff.password)).toBe(401)
  expect(await signInStatus(staff.email, NEW_PASSWORD)).toBe(200)
  expect((await visitor.post('/users/reset-password', body)).status).toBe(404)
})

test('a sign-in under way during a reset does not outlive it', async () => {
  const { email, password } = await asNew('customer')
  await succeed(visitor.post('/users/forgot-password', { email }))
  const token = await emailedToken(email, /Restablece/)
  const signIns = []
  const reset = visitor.post('/users/reset-password', { token, password: NEW_PASSWORD })
  // One after another, so that one of them has read the user when the reset lands.
  while (signIns.length < 3) signIns.push(await signIn({ email, password }).catch(() => visitor))

  await succeed(reset)
  expect(await Promise.all(signIns.map(isSignedIn))).not.toContain(true)
  expect(await signInStatus(email, NEW_PASSWORD)).toBe(200)
})

test('a sign-in does not end another made at the same moment', async () => {
  const person = await asNew('customer')
  const attempts = await Promise.allSettled([signIn(person), signIn(person)])
  const accepted = attempts.flatMap((attempt) => attempt.value ?? [])
  expect(accepted.length).toBeGreaterThan(0)
  expect(await Promise.all([person, ...accepted].map(isSignedIn))).not.toContain(false)
})

test('a link expires, and serves only its own purpose', async () => {
  const email = newEmail()
  await succeed(visitor.post('/shop/account/sign-up', { email }))
  const body = { token: await emailedToken(email, /Confirma/), name: 'x', password: NEW_PASSWORD }
  expect((await visitor.post('/users/reset-password', body)).status).toBe(404)
  expect((await visitor.get(`/shop/account/links/${body.token}`)).body).toMatchObject({ email })

  const mongo = await MongoClient.connect(process.env.DATABASE_URI)
  const links = mongo.db().collection('account-links')
  await links.updateMany({ email }, { $set: { expiresAt: new Date() } })
  await mongo.close()
  expect((await visitor.post('/shop/account/verify', body)).status).toBe(404)
})

test('a change of password needs the current one, and ends the other sign-ins', async () => {
  const here = await asShopper()
  const elsewhere = await signIn(here)
  const change = (currentPassword) =>
    here.post('/shop/account/password', { currentPassword, password: NEW_PASSWORD })

  expect((await change('not-the-one')).body.error.fields).toHaveProperty('currentPassword')
  const { error } = (await here.post('/shop/account/password', { password: 'short' })).body
  expect(Object.keys(error.fields)).toEqual(['currentPassword', 'password'])
  await succeed(change(here.password))
  expect([await isSignedIn(here), await isSignedIn(elsewhere)]).toEqual([true, false])
  expect(await signInStatus(here.email, NEW_PASSWORD)).toBe(200)
})
