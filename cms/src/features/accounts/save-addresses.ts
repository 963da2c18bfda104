import { randomUUID } from 'node:crypto'
import type { AddressChange } from '@vitrina/shared/accounts/account-schemas'
import {
  MAX_ADDRESSES,
  type AccountAnswer,
  type SavedAddress,
} from '@vitrina/shared/accounts/account-views'
import type { PayloadRequest } from 'payload'
import { invalidField, orNotFound } from '../../lib/refusal'
import { inTransaction } from '../../lib/transaction'
import { signedInUser } from '../people/find-user'
import { showAccount } from './show-account'
import { readAccount, writeAccount } from './stored-account'

function changeAddresses(
  outer: PayloadRequest,
  change: (addresses: SavedAddress[]) => SavedAddress[],
): Promise<AccountAnswer> {
  return inTransaction(outer, async (req) => {
    const user = signedInUser(req)
    const { addresses } = await readAccount(req, user)
    await writeAccount(req, user, { addresses: change(addresses) })
    return showAccount(req, user)
  })
}

export function addAddress(req: PayloadRequest, change: AddressChange): Promise<AccountAnswer> {
  return changeAddresses(req, (addresses) => {
    if (addresses.length >= MAX_ADDRESSES) throw invalidField('address', 'account.addresses.full')
    const added = { ...change.address, id: randomUUID() }
    return change.isDefault ? [added, ...addresses] : [...addresses, added]
  })
}

export function editAddress(
  req: PayloadRequest,
  id: string,
  change: AddressChange,
): Promise<AccountAnswer> {
  return changeAddresses(req, (addresses) => {
    const old = orNotFound(addresses.find((address) => address.id === id))
    const edited = { ...change.address, id }
    return change.isDefault
      ? [edited, ...addresses.filter((address) => address !== old)]
      : addresses.map((address) => (address === old ? edited : address))
  })
}

export function removeAddress(req: PayloadRequest, id: string): Promise<AccountAnswer> {
  return changeAddresses(req, (addresses) => addresses.filter((address) => address.id !== id))
}
