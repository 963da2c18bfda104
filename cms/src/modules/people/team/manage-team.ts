import { can, TEAM_ROLES, type Role } from '@vitrina/shared/people/roles'
import type { Invitation, Member, Team } from '@vitrina/shared/people/team'
import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf, say } from '../../../platform/http/language'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { queueEmail } from '../../../platform/mail/queue-email'
import { findUser, signedInUser } from '../sign-in/find-user'
import { dropOtherIdentities } from '../sign-in/linked-identities'
import { issueLink } from '../sign-in/links'
import { generatePassword } from '../sign-in/passwords'
import { readAccount, writeAccount } from '../store/accounts'
import { readFactor } from '../store/second-factors'

export async function listTeam(req: PayloadRequest): Promise<Team> {
  const { docs } = await req.payload.find({
    collection: 'users',
    where: { role: { in: [...TEAM_ROLES] } },
    sort: 'createdAt',
    pagination: false,
  })
  const members = docs.flatMap((user) => {
    const { id, email, name, role } = user
    if (role === 'customer') return []
    return Promise.all([readAccount(req, user), readFactor(req, id)]).then(
      ([{ isInvited }, factor]): Member => ({
        ...{ id, email, role, isInvited },
        name: name ?? null,
        hasTwoFactor: factor?.isOn ?? false,
      }),
    )
  })
  return { members: await Promise.all(members) }
}

const INVITATION_DAYS = 3

async function emailInvitation(req: PayloadRequest, { email, role }: Invitation): Promise<void> {
  const { url, expiresAt } = await issueLink(req, 'reset', email, INVITATION_DAYS * 24)
  const host = signedInUser(req)
  const values = { host: host.name || host.email, role: say(req, `role.${role}`) }
  await queueEmail(req, {
    to: email,
    expiresAt,
    locale: languageOf(req),
    subject: say(req, 'email.invite.subject'),
    blocks: [
      { type: 'paragraph', text: say(req, 'email.invite.body', values) },
      { type: 'button', label: say(req, 'email.reset.button'), url: `${url}&invited` },
      { type: 'note', text: say(req, 'email.invite.note', { days: INVITATION_DAYS }) },
    ],
  })
}

/** Inviting again sends another link. */
export function invite(outer: PayloadRequest, { email, role }: Invitation): Promise<void> {
  return inTransaction(outer, async (req) => {
    const known = await findUser(req, email)
    if (known && can(known, 'backOffice') && !(await readAccount(req, known)).isInvited) {
      throw invalidField('email', 'team.alreadyMember')
    }
    // A customer's password and sign-ins end too: the role is for whoever reads this mailbox.
    const change = { collection: 'users', context: { isInvitation: true }, req } as const
    const data = { email, role, password: generatePassword() }
    const user = known
      ? await req.payload.update({ ...change, id: known.id, data })
      : await req.payload.create({ ...change, data })
    await dropOtherIdentities(req, user)
    await writeAccount(req, user, { isInvited: true })
    await emailInvitation(req, { email, role })
  })
}

/** `customer` removes the member. Their user stays, so that what they did keeps their name. */
export function changeRole(outer: PayloadRequest, id: string, role: Role): Promise<void> {
  return inTransaction(outer, async (req) => {
    const member = { collection: 'users', id, req } as const
    const user = await req.payload.findByID({ ...member, disableErrors: true })
    if (!can(user, 'backOffice')) throw new Refusal('not_found')
    await req.payload.update({ ...member, data: { role } })
  })
}
