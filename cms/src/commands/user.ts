import { userRequestSchema, type UserResult } from '@vitrina/shared/people/user-command'
import { generatePassword } from '../features/accounts/generate-password'
import { revokeLinks } from '../features/accounts/links'
import { writeAccount } from '../features/accounts/stored-account'
import { findUser } from '../features/people/find-user'
import { listTeam } from '../features/team/list-team'
import { forgetFactor } from '../features/two-factor/stored-factor'
import { CommandRefusal, report } from '../lib/command-events'
import { runCommand } from '../lib/run-command'
import { inTransaction } from '../lib/transaction'

const { email, ...asked } = userRequestSchema.parse(JSON.parse(process.argv[2] ?? '{}'))
// Not an argument, which every user of the machine could read.
const given = process.env.NEW_PASSWORD

await runCommand(async (outer) => {
  const changed = await inTransaction(outer, async (req) => {
    if (!email) return {}
    const known = await findUser(req, email)
    if (!known && !asked.owner) {
      throw new CommandRefusal(`Nobody has the email ${email}: add --owner to create that owner.`)
    }

    const password = asked.password || !known ? given || generatePassword() : undefined
    const change = { collection: 'users', req } as const
    const data = { ...(password && { password }), ...(asked.owner && { role: 'admin' as const }) }
    const user = known
      ? await req.payload.update({ ...change, id: known.id, data })
      : await req.payload.create({ ...change, data: { email, password, role: 'admin' } })
    if (password) {
      await revokeLinks(req, email)
      await writeAccount(req, user, { isInvited: false })
    }
    if (asked.twoFactorOff) await forgetFactor(req, user.id)
    return { isNew: !known, generated: given ? undefined : password }
  })
  const value: UserResult = { ...changed, ...(await listTeam(outer)) }
  report({ type: 'result', value })
})
