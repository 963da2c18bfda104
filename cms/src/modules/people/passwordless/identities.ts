import { can } from '@vitrina/shared/people/roles'
import type { IdentityProblem, SecurityView, SignInOptions } from '@vitrina/shared/people/sign-in'
import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { hasMailServer } from '../../../platform/mail/mail-server'
import { readSettings } from '../../settings/read-settings'
import { proveNewPhone } from '../phones/phone-codes'
import { channelsOf, findTwilio } from '../phones/twilio-verify'
import type { Proof } from '../sign-in/account-schemas'
import { spendChallenge } from '../sign-in/challenges'
import { signedInUser } from '../sign-in/find-user'
import { addIdentity, removeIdentity } from '../sign-in/linked-identities'
import { hasJustSignedIn, listSignIns } from '../sign-in/open-sign-ins'
import { confirmPassword, hasPassword } from '../sign-in/passwords'
import { findIdentitiesOf, findIdentity, identityId, type Identity } from '../store/identities'
import { holdUser } from '../store/users'
import { connectedProviders } from './openid'

// A person's ways in: listing them, and linking and unlinking one.

export class IdentityRefusal extends Refusal {
  constructor(readonly problem: IdentityProblem) {
    super('not_allowed', { fields: { identity: `signIn.problem.${problem}` } })
  }
}

export const phoneId = (phone: string): string => identityId('phone', phone)

export async function findHolder(req: PayloadRequest, id: string): Promise<User | null> {
  const identity = await findIdentity(req, id)
  if (!identity || 'isUnlinked' in identity) return null
  return req.payload.findByID({ collection: 'users', id: identity.user, disableErrors: true, req })
}

export async function showOptions(req: PayloadRequest): Promise<SignInOptions> {
  const { payload } = req
  // The demo's emails can be read in its mailbox.
  const sendsEmail = (await hasMailServer(payload)) || (await readSettings(req)).demo
  return {
    providers: (await connectedProviders(payload)).map(({ name, label }) => ({ name, label })),
    channels: [...(sendsEmail ? ['email' as const] : []), ...channelsOf(await findTwilio(payload))],
  }
}

export async function showSecurity(req: PayloadRequest): Promise<SecurityView> {
  const user = signedInUser(req)
  const offered = await showOptions(req)
  const options = { ...offered, channels: can(user, 'backOffice') ? [] : offered.channels }
  const issuers = (await connectedProviders(req.payload)).map(({ issuer }) => issuer)
  const reachesPhones = options.channels.some((channel) => channel !== 'email')
  const identities = (await findIdentitiesOf(req, user.id)).map((identity) => {
    const { _id: id, provider, issuer, label, name, linkedAt } = identity
    const works = provider === 'phone' ? reachesPhones : issuers.includes(issuer)
    return { id, provider, label, name, linkedAt: linkedAt.toISOString(), works }
  })
  const isSet = await hasPassword(req, user)
  return {
    hasPassword: isSet,
    mustSignInAgain: !isSet && !hasJustSignedIn(user),
    ...{ options, identities },
    signIns: await listSignIns(req, user),
  }
}

/** For a person who is signed in and has just proved that it is theirs. */
export async function linkIdentity(
  req: PayloadRequest,
  identity: Omit<Identity, 'user' | 'linkedAt'>,
): Promise<void> {
  const user = signedInUser(req)
  const holder = await findHolder(req, identity._id)
  if (holder && holder.id !== user.id) throw new IdentityRefusal('taken')
  if (!holder) await addIdentity(req, user, identity)
}

/** In place of any phone that they had. */
export async function linkPhone(outer: PayloadRequest, proof: Proof): Promise<void> {
  const phone = await proveNewPhone(outer, proof, 'signIn')
  await inTransaction(outer, async (req) => {
    await spendChallenge(req, proof.challenge)
    const [user, _id] = [signedInUser(req), phoneId(phone)]
    await linkIdentity(req, { _id, provider: 'phone', issuer: '', label: '', name: phone })
    for (const other of await findIdentitiesOf(req, user.id))
      if (other.provider === 'phone' && other._id !== _id) await removeIdentity(req, user, other)
  })
}

async function hasWayIn(req: PayloadRequest): Promise<boolean> {
  const { hasPassword, identities, options } = await showSecurity(req)
  const getsCodes = options.channels.includes('email') && (await hasMailServer(req.payload))
  return hasPassword || getsCodes || identities.some(({ works }) => works)
}

export async function unlinkIdentity(
  outer: PayloadRequest,
  id: string,
  password: string,
): Promise<void> {
  await confirmPassword(outer, password)
  await inTransaction(outer, async (req) => {
    const user = signedInUser(req)
    // Or two unlinked at once would each count on the other.
    await holdUser(req, user.id)
    const identity = (await findIdentitiesOf(req, user.id)).find(({ _id }) => _id === id)
    if (!identity) return
    await removeIdentity(req, user, identity)
    if (!(await hasWayIn(req)))
      throw new Refusal('not_allowed', { fields: { identity: 'signIn.lastWay' } })
  })
}
