import type { SavedAddress } from '@vitrina/shared/accounts/account-views'
import { EMPTY_BASKET, type Basket } from '@vitrina/shared/accounts/basket'
import { ObjectId, type Collection } from 'mongodb'
import type { CollectionAfterDeleteHook, PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'
import type { User } from '../../payload-types'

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
  return database(req.payload).collection('accounts')
}

export async function readAccount(req: PayloadRequest, user: User): Promise<StoredAccount> {
  const found = await accounts(req).findOne({ _id: new ObjectId(user.id) }, sessionOf(req))
  return { ...NEW_ACCOUNT, ...found }
}

export async function writeAccount(
  req: PayloadRequest,
  user: User,
  changes: Partial<StoredAccount>,
): Promise<void> {
  const options = { ...sessionOf(req), upsert: true }
  await accounts(req).updateOne({ _id: new ObjectId(user.id) }, { $set: changes }, options)
}

/** Orders, messages and reviews are filed by email, and are only theirs who proved they read it. */
export async function ownsEmail(req: PayloadRequest, user: User): Promise<boolean> {
  return (await readAccount(req, user)).verifiedEmail === user.email
}

export const deleteAccountOfUser: CollectionAfterDeleteHook = async ({ id, req }) => {
  await accounts(req).deleteOne({ _id: new ObjectId(String(id)) }, sessionOf(req))
}
