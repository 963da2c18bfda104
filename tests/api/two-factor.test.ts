import { expect, test } from 'vitest'
import { emailedToken } from '../support/accounts'
import { client, succeed, visitor } from '../support/api'
import { asNew, signIn } from '../support/people'
import { codeOf, turnOnTwoFactor } from '../support/two-factor'

const login = ({ email, password }, code?) =>
  visitor.post('/users/login', { email, password, code })
const isSignedIn = async (person) => Boolean((await person.get('/users/me')).body.user)

test('a password that is confirmed several times at once is right each time', async () => {
  const person = await asNew('staff')
  const confirm = () => person.post('/staff/two-factor/off', { currentPassword: person.password })
  const answers = await Promise.all(Array.from({ length: 8 }, confirm))
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]))
})

test('once it is on, other sign-ins end and no route gives a token without a code', async () => {
  const person = await asNew('staff')
  const elsewhere = await signIn(person)
  const { key } = await turnOnTwoFactor(person)
  expect([await isSignedIn(person), await isSignedIn(elsewhere)]).toEqual([true, false])
  expect(JSON.stringify((await person.get('/users/me')).body)).not.toContain(key)

  const refused = await login(person)
  expect(refused).toMatchObject({ status: 401, body: { error: { code: 'code_required' } } })
  expect(refused.headers.get('Set-Cookie')).toBeNull()
  const { data, errors } = await visitor.graphql(
    `mutation { loginUser(email: "${person.email}", password: "${person.password}") { token } }`,
  )
  expect([data.loginUser, errors[0].message]).toEqual([null, expect.stringMatching(/código/)])

  await succeed(visitor.post('/users/forgot-password', { email: person.email }))
  const token = await emailedToken(person.email, /Restablece/)
  const reset = { email: person.email, password: 'another-password' }
  expect(await succeed(visitor.post('/users/reset-password', { ...reset, token }))).toEqual({
    isStaff: true,
  })
  expect((await login(reset)).body.error.code).toBe('code_required')
  expect(await isSignedIn(client((await login(reset, codeOf(key, 1))).body.token))).toBe(true)
})

test('a code works once, even sent twice at once, and only with the password', async () => {
  const person = await asNew('editor')
  const { key, code, recoveryCodes } = await turnOnTwoFactor(person)
  expect((await login(person, code)).body.error.fields).toHaveProperty('code')
  const guess = await login({ ...person, password: 'not-the-one' }, recoveryCodes[0])
  expect([guess.status, guess.body.error]).toEqual([401, undefined])

  for (const once of [codeOf(key, 1), recoveryCodes[0].toUpperCase()]) {
    const answers = await Promise.all([login(person, once), login(person, once)])
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401])
  }
  expect((await person.get('/staff/two-factor')).body).toMatchObject({
    isOn: true,
    recoveryCodesLeft: 9,
  })
})

test('changing it takes the password, and new recovery codes end the old', async () => {
  const person = await asNew('translator')
  const change = (path, currentPassword = person.password) =>
    person.post(`/staff/two-factor/${path}`, { currentPassword })
  expect((await change('setup', 'wrong')).status).toBe(400)
  const { recoveryCodes } = await turnOnTwoFactor(person)
  expect((await change('setup')).status).toBe(409)
  expect((await change('off', 'wrong')).status).toBe(400)

  await succeed(change('recovery-codes'))
  expect((await login(person, recoveryCodes[0])).status).toBe(401)
  await succeed(change('off'))
  expect((await login(person)).status).toBe(200)
})
