import { expect, onTestFinished, test } from 'vitest'
import { emailedToken, newEmail } from '../support/accounts'
import { succeed, visitor } from '../support/api'
import { asNew, asOwner, signIn } from '../support/people'

test('an invited person chooses a password, changes role, and is signed out when removed', async () => {
  const owner = await asOwner()
  const login = { email: newEmail(), password: 'chosen-password' }
  const invite = () => owner.post('/staff/team', { email: login.email, role: 'editor' })
  const rowIn = ({ members }) => members.find(({ email }) => email === login.email)
  expect(rowIn(await succeed(invite()))).toMatchObject({ role: 'editor', isInvited: true })

  const token = await emailedToken(login.email, /invitaron/)
  await succeed(visitor.post('/users/reset-password', { ...login, token }))
  const member = await signIn(login)
  expect((await invite()).body.error.fields).toHaveProperty('email')
  expect((await member.get('/staff/orders')).status).toBe(403)

  const path = `/staff/team/${member.id}`
  expect(rowIn(await succeed(owner.patch(path, { role: 'staff' }))).isInvited).toBe(false)
  expect((await member.get('/staff/orders')).status).toBe(200)
  expect(rowIn(await succeed(owner.delete(path)))).toBeUndefined()
  expect((await member.get('/users/me')).body.user).toBeNull()
})

test('an invitation gives the role to the mailbox, not to whoever has the password', async () => {
  const customer = await asNew('customer')
  await succeed((await asOwner()).post('/staff/team', { email: customer.email, role: 'staff' }))
  expect((await customer.get('/users/me')).body.user).toBeNull()
  await expect(signIn(customer)).rejects.toThrow('401')
})

test('no bulk change removes every owner', async () => {
  const [owner, other] = [await asOwner(), await asNew('admin')]
  const owners = '/users?where[role][equals]=admin'
  for (const answer of [await owner.patch(owners, { role: 'staff' }), await owner.delete(owners)]) {
    expect(answer.body.errors[0].message).toMatch(/al menos una persona/)
  }
  expect((await other.get('/staff/team')).status).toBe(200)
  await succeed(owner.delete(`/users/${other.id}`))
})

/** Leaves the first owner as the only one, and gives the others their role back afterwards. */
async function asOnlyOwner() {
  const owner = await asOwner()
  const { members } = await succeed(owner.get('/staff/team'))
  const others = members.filter(({ id, role }) => role === 'admin' && id !== owner.id)
  const give = async (role) => {
    for (const { id } of others) await succeed(owner.patch(`/users/${id}`, { role }))
  }
  await give('staff')
  onTestFinished(() => give('admin'))
  return owner
}

test('the last owner stays, by every route', async () => {
  const owner = await asOnlyOwner()
  const { id } = owner
  const answers = [
    await owner.delete(`/staff/team/${id}`),
    await owner.patch(`/staff/team/${id}`, { role: 'staff' }),
    await owner.delete(`/users/${id}?select[email]=true`),
    await owner.patch(`/users/${id}?select[email]=true`, { role: 'customer' }),
    await owner.graphql(`mutation { deleteUser(id: "${id}") { id } }`),
    await owner.graphql(`mutation { updateUser(id: "${id}", data: { role: staff }) { id } }`),
  ]
  for (const answer of answers) expect(JSON.stringify(answer)).toMatch(/al menos una persona/)
  expect((await owner.get('/staff/team')).status).toBe(200)
})

test('of two owners who step down at once, one stays', async () => {
  const pair = [await asOnlyOwner(), await asNew('admin')]
  const answers = await Promise.all(
    pair.map((person) => person.patch(`/staff/team/${person.id}`, { role: 'staff' })),
  )
  const left = pair[answers.findIndex(({ status }) => status !== 200)]
  await succeed(left.patch(`/users/${pair[0].id}`, { role: 'admin' }))
  await succeed(pair[0].delete(`/users/${pair[1].id}`))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400])
})
