import { randomUUID } from 'node:crypto'
import { canSaveAddress } from '@vitrina/shared/people/address-book'
import { withoutBought } from '@vitrina/shared/people/basket'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import type { OrderRequest } from '@vitrina/shared/sales/order-schemas'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { saveContact } from '../../people/accounts/manage-account'
import { findTokenHolder } from '../../people/sign-in/open-sign-ins'
import { readAccount, writeAccount } from '../../people/store/accounts'

/**
 * In a signed-in buyer's order's transaction, because their browser may leave for a provider's page
 * and never come back. It takes the purchase out of their cart, and saves what they asked to.
 */
export async function updateAccount(
  req: PayloadRequest,
  { lines }: Pick<Order, 'lines'>,
  {
    saveDetails,
    customer,
    delivery,
    address,
  }: Pick<OrderRequest, 'saveDetails' | 'customer' | 'delivery' | 'address'>,
): Promise<void> {
  // A browser whose sign-in ended during checkout still buys the account's cart, but saves nothing.
  const user = req.user ?? (await findTokenHolder(req))
  if (!user) return
  const saves = req.user ? saveDetails : undefined
  const { basket, addresses } = await readAccount(req, user)
  const savesAddress =
    saves?.address && needsAddress(delivery) && address && canSaveAddress(addresses, address)
  await writeAccount(req, user, {
    basket: { ...basket, cart: withoutBought(basket.cart, lines) },
    ...(savesAddress && { addresses: [...addresses, { ...address, id: randomUUID() }] }),
  })
  if (saves?.phone) await saveContact(req, user, { phone: customer.phone })
}
