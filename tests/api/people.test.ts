import { expect, test } from 'vitest'
import { succeed, unique, visitor } from '../support/api'
import { asNew, asOwner, signIn } from '../support/people'

test('nobody but an owner changes a role, or sees another account', async () => {
  const staff = await asNew('staff')
  await staff.patch(`/users/${staff.id}`, { role: 'admin' })

  expect((await succeed(staff.get('/users'))).docs).toMatchObject([{ id: staff.id, role: 'staff' }])
})

test('a password needs ten characters', async () => {
  const answer = await (
    await asOwner()
  ).post('/users', { email: `${unique()}@example.com`, password: '123456789' })
  expect(answer.body.errors[0].data.errors).toMatchObject([{ path: 'password' }])
})

test('wrong passwords lock nobody out, and don’t show which addresses exist', async () => {
  const { email, password } = await asNew('staff')
  const attempt = async (email) =>
    (await visitor.post('/users/login', { email, password: 'not-the-one' })).body
  for (let turn = 0; turn < 5; turn++) await attempt(email)

  expect(await attempt(email)).toEqual(await attempt(`${unique()}@example.com`))
  expect((await signIn({ email, password })).token).toBeTruthy()
})
