import { userRequestSchema, type UserResult } from '@vitrina/shared/people/user-command'
import { findUser } from '../modules/people/sign-in/find-user'
import { dropOtherIdentities } from '../modules/people/sign-in/linked-identities'
import { generatePassword } from '../modules/people/sign-in/passwords'
import { writeAccount } from '../modules/people/store/accounts'
import { revokeLinks } from '../modules/people/store/links'
import { forgetFactor } from '../modules/people/store/second-factors'
import { listTeam } from '../modules/people/team/manage-team'
import { inTransaction } from '../platform/database/transaction'
import { CommandRefusal, report } from '../platform/process/command-events'
import { runCommand } from './run-command'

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
      await dropOtherIdentities(req, user)
      await writeAccount(req, user, { isInvited: false })
    }
    if (asked.twoFactorOff) await forgetFactor(req, user.id)
    return { isNew: !known, generated: given ? undefined : password }
  })
  const value: UserResult = { ...changed, ...(await listTeam(outer)) }
  report({ type: 'result', value })
})
