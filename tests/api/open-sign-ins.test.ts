import { expect, test } from 'vitest'
import { asShopper, emailedToken, newEmail } from '../support/accounts'
import { client, succeed, unique, visitor } from '../support/api'
import { emailsTo, waitForEmail } from '../support/mail'
import { asNew, asOwner } from '../support/people'
import { securityOf } from '../support/sign-in'

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1'

async function signInWith({ email, password }, agent) {
  const login = visitor.post('/users/login', { email, password }, { 'User-Agent': agent })
  return client((await succeed(login)).token)
}

const isSignedIn = async (person) => Boolean((await person.get('/users/me')).body.user)

test('a person sees where they are signed in, and signs out one device or the others', async () => {
  const [here, stranger] = [await asNew('customer'), await asNew('customer')]
  const phone = await signInWith(here, IPHONE)
  const odd = await signInWith(here, 'Llama al 555 para recuperar tu cuenta/1.0 (x)')
  // Confirming a password signs in behind the scenes, and must leave no device.
  await here.post('/shop/account/providers/oidc/link', { currentPassword: here.password })
  const { signIns } = await securityOf(here)
  expect(signIns).toMatchObject([
    { isThis: true },
    { isThis: false, browser: '', system: '' },
    { isThis: false, browser: 'Safari', system: 'iOS' },
  ])

  await stranger.delete(`/shop/account/sign-ins/${signIns[2].id}`)
  expect(await isSignedIn(phone)).toBe(true)
  const left = await succeed(here.delete(`/shop/account/sign-ins/${signIns[2].id}`))
  expect(left.signIns).toEqual(signIns.slice(0, 2))
  expect(await Promise.all([here, phone, odd].map(isSignedIn))).toEqual([true, false, true])

  await succeed(here.delete('/shop/account/sign-ins'))
  expect(await Promise.all([here, odd, stranger].map(isSignedIn))).toEqual([true, false, true])
})

test('a new password sends a notice, by whichever route', async () => {
  const person = await asShopper()
  const notices = async () =>
    (await emailsTo(person.email)).filter(({ subject }) => /Cambió tu contraseña/.test(subject))
  const password = unique('password-')
  await succeed(
    person.post('/shop/account/password', { currentPassword: person.password, password }),
  )
  await succeed(person.patch('/shop/account', { name: 'Otro Nombre' }))
  await succeed((await asOwner()).patch(`/users/${person.id}`, { password }))
  await succeed(visitor.post('/users/forgot-password', { email: person.email }))
  const token = await emailedToken(person.email, /Restablece/)
  await succeed(visitor.post('/users/reset-password', { token, password }))
  await expect.poll(notices, { timeout: 20_000 }).toHaveLength(3)
  expect(JSON.stringify(await notices())).not.toContain(password)
})

test('a new email sends a notice to the old one, and an invitation sends none', async () => {
  const [member, customer] = [await asNew('staff'), await asNew('customer')]
  await succeed((await asOwner()).post('/staff/team', { email: customer.email, role: 'editor' }))
  const token = await emailedToken(customer.email, /invitaron/)
  await succeed(visitor.post('/users/reset-password', { token, password: unique('password-') }))

  await succeed(member.patch(`/users/${member.id}`, { email: newEmail() }))
  await waitForEmail(member.email, /Cambió el correo/)
  expect(await emailsTo(customer.email)).toHaveLength(1)
})
