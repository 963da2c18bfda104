import { spawnSync } from 'node:child_process'
import path from 'node:path'
import { expect, test } from 'vitest'
import { asNew, asOwner, signIn } from '../support/people'
import { turnOnTwoFactor } from '../support/two-factor'

const VITRINA = path.join(import.meta.dirname, '../../cli/vitrina.js')
const user = (args, input = '') =>
  spawnSync(process.execPath, [VITRINA, 'user', ...args], { input, encoding: 'utf8' })

test('the command lets a locked-out person back in, as an owner', async () => {
  const person = await asNew('staff')
  await turnOnTwoFactor(person)

  const { stdout } = user([person.email, '--password', '--totp-off', '--owner'])

  const back = await signIn({ ...person, password: /Password: (\S+)/.exec(stdout)[1] })
  expect((await back.get('/staff/team')).status).toBe(200)
  expect((await person.get('/users/me')).body.user).toBeNull()
  await (await asOwner()).delete(`/users/${person.id}`)
})

test('it refuses a short password', () => {
  const { status, stderr } = user(['owner@example.com', '--password-stdin'], 'short\n')
  expect([status, stderr]).toEqual([1, expect.stringContaining('10 to 200')])
})
