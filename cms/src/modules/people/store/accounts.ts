import type { SavedAddress } from '@vitrina/shared/people/account-views'
import { EMPTY_BASKET, type Basket } from '@vitrina/shared/people/basket'
import type { Collection } from 'mongodb'
import type { PayloadRequest } from 'payload'
import type { User } from '../../../payload-types'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId } from '../../../platform/database/ids'

export interface StoredAccount {
  /** The address itself and not a flag, because staff can change theirs. */
  verifiedEmail: string | null
  /** Asked to join the team, and yet to choose a password. */
  isInvited: boolean
  phone: string | null
  addresses: SavedAddress[]
  basket: Basket
  mergedSignIns: string[]
}

const NEW_ACCOUNT: StoredAccount = {
  verifiedEmail: null,
  isInvited: false,
  phone: null,
  addresses: [],
  basket: EMPTY_BASKET,
  mergedSignIns: [],
}

function accounts(req: PayloadRequest): Collection<Partial<StoredAccount>> {
  return collection(req.payload, 'accounts')
}

export async function readAccount(req: PayloadRequest, user: User): Promise<StoredAccount> {
  const found = await accounts(req).findOne({ _id: toId(user.id) }, sessionOf(req))
  return { ...NEW_ACCOUNT, ...found }
}

export async function writeAccount(
  req: PayloadRequest,
  user: User,
  changes: Partial<StoredAccount>,
): Promise<void> {
  const options = { ...sessionOf(req), upsert: true }
  await accounts(req).updateOne({ _id: toId(user.id) }, { $set: changes }, options)
}

/** Orders, messages and reviews are filed by email, and are only theirs who proved they read it. */
export async function ownsEmail(req: PayloadRequest, user: User): Promise<boolean> {
  return (await readAccount(req, user)).verifiedEmail === user.email
}

export async function deleteAccount(req: PayloadRequest, userId: string): Promise<void> {
  await accounts(req).deleteOne({ _id: toId(userId) }, sessionOf(req))
}
