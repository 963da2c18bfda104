import { can } from '@vitrina/shared/people/roles'
import type { Invitation } from '@vitrina/shared/people/team'
import type { PayloadRequest } from 'payload'
import { languageOf, say } from '../../lib/language'
import { invalidField } from '../../lib/refusal'
import { inTransaction } from '../../lib/transaction'
import { generatePassword } from '../accounts/generate-password'
import { issueLink } from '../accounts/links'
import { readAccount, writeAccount } from '../accounts/stored-account'
import { queueEmail } from '../email/queue-email'
import { findUser, signedInUser } from '../people/find-user'

const INVITATION_DAYS = 3

async function emailInvitation(req: PayloadRequest, { email, role }: Invitation): Promise<void> {
  const link = await issueLink(req, 'reset', email, INVITATION_DAYS * 24)
  const host = signedInUser(req)
  const values = { host: host.name || host.email, role: say(req, `role.${role}`) }
  await queueEmail(req, {
    to: email,
    locale: languageOf(req),
    subject: say(req, 'email.invite.subject'),
    blocks: [
      { type: 'paragraph', text: say(req, 'email.invite.body', values) },
      { type: 'button', label: say(req, 'email.reset.button'), url: `${link}&invited` },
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
    const change = { collection: 'users', req } as const
    const data = { email, role, password: generatePassword() }
    const user = known
      ? await req.payload.update({ ...change, id: known.id, data })
      : await req.payload.create({ ...change, data })
    await writeAccount(req, user, { isInvited: true })
    await emailInvitation(req, { email, role })
  })
}
