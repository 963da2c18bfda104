import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types'
import { deleteChallengesOf } from '../store/challenges'
import { findIdentitiesOf, saveIdentity, type Identity } from '../store/identities'
import { sendNotice } from './notices'

type Described = Pick<Identity, 'provider' | 'label' | 'name'>

const describe = ({ provider, label, name }: Described): { identity: string } => ({
  identity: provider === 'phone' ? displayPhone(name) : `${label} (${name})`,
})

/** A new account has had no other way in, so it gets no notice. */
export async function addIdentity(
  req: PayloadRequest,
  user: User,
  { _id, provider, issuer, label, name }: Omit<Identity, 'user' | 'linkedAt'>,
  { isNewAccount = false } = {},
): Promise<void> {
  const identity = { _id, provider, issuer, label, name, user: user.id, linkedAt: new Date() }
  await saveIdentity(req, identity)
  if (!isNewAccount) await sendNotice(req, user.email, 'linked', describe(identity))
}

export async function removeIdentity(
  req: PayloadRequest,
  user: User,
  identity: Identity,
): Promise<void> {
  await saveIdentity(req, { _id: identity._id, user: user.id, isUnlinked: true })
  await sendNotice(req, user.email, 'unlinked', describe(identity))
}

/**
 * For when an account passes to whoever reads its mailbox. Someone who had it before may have
 * linked a way back in, so only identities with that same email stay.
 */
export async function dropOtherIdentities(req: PayloadRequest, user: User): Promise<void> {
  await deleteChallengesOf(req, { user: user.id })
  for (const identity of await findIdentitiesOf(req, user.id))
    if (identity.name !== user.email) await removeIdentity(req, user, identity)
}
