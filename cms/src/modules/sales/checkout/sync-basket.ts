import { mergeBaskets, replayChanges, type Basket } from '@vitrina/shared/people/basket'
import type { PayloadRequest } from 'payload'
import { signInIdOf } from '../../../platform/database/payload-internals'
import { inTransaction } from '../../../platform/database/transaction'
import { Refusal } from '../../../platform/http/refusal'
import { readStock } from '../../catalog/store/stock'
import type { BasketChange } from '../../people/sign-in/account-schemas'
import { signedInUser } from '../../people/sign-in/find-user'
import { readAccount, writeAccount } from '../../people/store/accounts'

const REMEMBERED_SIGN_INS = 20

const add = (saved: number, guest: number): number => saved + guest

/** A sold-out line keeps one unit, so that the cart can say what became of it. */
async function capAtStock(req: PayloadRequest, basket: Basket): Promise<Basket> {
  const stock = await readStock(
    req,
    basket.cart.map((line) => line.variantId),
  )
  const cart = basket.cart.map((line) => ({
    ...line,
    quantity: Math.max(1, Math.min(line.quantity, stock.get(line.variantId) ?? Infinity)),
  }))
  return { ...basket, cart }
}

/** Saves a browser's changes and gives the basket as it now is. Any call is safe to repeat. */
export function syncBasket(outer: PayloadRequest, change: BasketChange): Promise<Basket> {
  const { accountId, before, after } = change
  const user = signedInUser(outer)
  if (user.id !== accountId) throw new Refusal('unauthorized')
  // Every tab shares it, so the merge adds up only once.
  const signInId = signInIdOf(user)

  return inTransaction(outer, async (req) => {
    const { basket: saved, mergedSignIns } = await readAccount(req, user)
    if (before) {
      const basket = replayChanges(saved, before, after)
      await writeAccount(req, user, { basket })
      return basket
    }
    const isRepeat = mergedSignIns.includes(signInId)
    const basket = await capAtStock(req, mergeBaskets(saved, after, isRepeat ? Math.max : add))
    const signIns = [...new Set([signInId, ...mergedSignIns])].slice(0, REMEMBERED_SIGN_INS)
    await writeAccount(req, user, { basket, mergedSignIns: signIns })
    return basket
  })
}
