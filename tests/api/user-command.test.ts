import { expect, test } from 'vitest'
import { asNew, asOwner, signIn } from '../support/people'
import { ROOT, runNode } from '../support/run-node'
import { turnOnTwoFactor } from '../support/two-factor'

const user = (args, input?) => runNode(['cli/vitrina.js', 'user', ...args], { cwd: ROOT, input })

test('the command lets a locked-out person back in, as an owner', async () => {
  const person = await asNew('staff')
  await turnOnTwoFactor(person)

  const { stdout } = await user([person.email, '--password', '--totp-off', '--owner'])

  const back = await signIn({ ...person, password: /Password: (\S+)/.exec(stdout)[1] })
  expect((await back.get('/staff/team')).status).toBe(200)
  expect((await person.get('/users/me')).body.user).toBeNull()
  await (await asOwner()).delete(`/users/${person.id}`)
})

test('it refuses a short password', async () => {
  const { status, stderr } = await user(['owner@example.com', '--password-stdin'], 'short\n')
  expect([status, stderr]).toEqual([1, expect.stringContaining('10 to 200')])
})
