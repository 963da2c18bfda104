import { createHash } from 'node:crypto'
import { MAX_AMOUNT } from '@vitrina/shared/platform/pesos'
import type { CounterCart } from '@vitrina/shared/sales/counter-schemas'
import { isPersonal } from '@vitrina/shared/sales/discount'
import { leftToPay, type OrderRequest } from '@vitrina/shared/sales/order-schemas'
import type { OrderContents, PlacedOrder } from '@vitrina/shared/sales/order-views'
import {
  isConfirmedByStaff,
  methodByHand,
  type PaymentMethod,
} from '@vitrina/shared/sales/payment-methods'
import PQueue from 'p-queue'
import type { Payload, PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { nextNumber } from '../../../platform/database/next-number'
import { inTransaction } from '../../../platform/database/transaction'
import { requireKey } from '../../../platform/http/once'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { rateLimit } from '../../../platform/limits/rate-limit'
import { inTurn } from '../../../platform/process/in-turn'
import { registered } from '../../../platform/registry/module'
import { takeStock } from '../../catalog/stock/move-stock'
import { ensureCustomer } from '../../people/store/customers'
import { claimDiscount, PromotionGone } from '../discounts/claim-discounts'
import { announceOrder } from '../emails/announce-order'
import { findCredit } from '../gift-cards/card-ledger'
import { pushOrder } from '../orders/push-order'
import { payWithCredit, settleIfFree } from '../orders/record-payment'
import { firstPaymentPage } from '../payments/attempts'
import { priceCart, type PricedCart } from '../pricing/price-cart'
import { findOrderByKey, type StoredOrder } from '../store/orders'
import { clientHashOf, limitUnpaid } from './limit-unpaid'
import { recordOrder, type OrderTerms, type Origin, type Submission } from './record-order'
import { updateAccount } from './update-account'

declare module '../../../platform/registry/module' {
  interface Module {
    /** For a buyer who ticked it, once her order stands. */
    askForNewsletter?: ((req: PayloadRequest, email: string) => Promise<void>)[]
  }
}

const NUMBERS_START_AFTER = 1000

/** A crowd waits here, so that the server goes on answering everyone else. */
const ordersBeingWritten = new PQueue({ concurrency: 16 })

export interface Outcome {
  order: PlacedOrder
  contents: OrderContents
  repeated: boolean
  /** The products whose stock it has just taken. */
  products: number[]
}

/** What differs between an order from the shop and a sale at the counter. */
interface Purchase {
  request: OrderTerms
  submission: Submission
  /** `without` are automatic promotions to leave out. */
  price: (without: string[]) => Promise<PricedCart>
  /** This and `finish` run in the order's transaction, and again after a conflict. */
  identify: (req: PayloadRequest) => Promise<Origin>
  finish: (req: PayloadRequest, order: Order, cart: PricedCart) => Promise<unknown>
}

/** A shopper's whole purchase. Sending it again, with the same key, gives the same order. */
export async function placeOrder(req: PayloadRequest, request: OrderRequest): Promise<Outcome> {
  // A retry is the same order, though its buyer has since come back by another link.
  const submission = submissionOf(req, { ...request, visit: undefined })
  await rateLimit(req, 'checkout').catch(async (refusal: unknown) => {
    // Whoever lost the answer to their order must still get it.
    if (!(await findRepeat(req, submission))) throw refusal
  })

  const payment = methodOf(request)
  const purchase: Purchase = {
    request: { ...request, payment },
    submission,
    price: (without) => priceOrder(req, request, without),
    identify: async (req) => ({
      ...(await limitUnpaid(req, request)),
      customer: await ensureCustomer(req, request.customer),
      buyer: request.customer,
      clientHash: clientHashOf(req),
      channel: 'shop',
    }),
    finish: async (req, order, cart) => {
      await updateAccount(req, order, request)
      await announceOrder(req, order, 'placed', { known: cart })
      await settleIfFree(req, order)
    },
  }
  // The transaction keeps rivals honest, but in a crowd they would mostly undo each other.
  const variants = request.lines.map((line) => line.variantId)
  const outcome = await inTurn(variants, () =>
    ordersBeingWritten.add(() => placeOnce(req, purchase)),
  )

  if (request.newsletter && !outcome.repeated)
    for (const ask of registered(req.payload, 'askForNewsletter'))
      await ask(req, request.customer.email).catch((err: unknown) =>
        req.payload.logger.error({ err, msg: 'An order stands, without its newsletter sign-up' }),
      )
  // Only now, outside the transaction. The order stands whatever the provider does.
  const paymentUrl = await firstPaymentPage(req, outcome.order.number, payment)
  return { ...outcome, order: { ...outcome.order, contents: outcome.contents, paymentUrl } }
}

/**
 * A program that knows nothing of `without` sends back only the total that it was told. So a total
 * that does without the promotions that depend on the buyer is as good as the one with them.
 */
async function priceOrder(
  req: PayloadRequest,
  request: OrderRequest,
  without: string[],
): Promise<PricedCart> {
  const credit = request.giftCard?.amount
  const cart = await priceCart(req, { ...toItsAddress(request), without }, { credit })
  const personal = cart.applied.find((each) => !each.code && isPersonal(each))
  if (cart.total >= request.expectedTotal || !personal) return cart
  const plainer = await priceOrder(req, request, [...without, personal.id])
  return plainer.total === request.expectedTotal ? plainer : cart
}

/** An order pays for where it goes, whatever was quoted. */
export function toItsAddress(request: CounterCart & Pick<OrderRequest, 'address'>): CounterCart {
  return { ...request, postalCode: request.address?.postalCode }
}

/** With nothing left to pay it needs no method, and no provider. It is filed as settled by hand. */
export function methodOf(
  request: Pick<OrderRequest, 'payment' | 'expectedTotal' | 'giftCard' | 'delivery'>,
): PaymentMethod {
  const { payment, delivery } = request
  return payment && (leftToPay(request) > 0 || isConfirmedByStaff(payment))
    ? payment
    : methodByHand(delivery)
}

/** Makes one order of a submission, however often it comes: priced, then written all or nothing. */
export async function placeOnce(
  req: PayloadRequest,
  purchase: Purchase,
  gone: string[] = [],
): Promise<Outcome> {
  const { request, submission } = purchase
  const earlier = await findRepeat(req, submission)
  if (earlier) return earlier

  try {
    const without = [...(request.without ?? []), ...gone]
    const cart = await purchase.price(without)
    if (gone.length > 0 && cart.total !== request.expectedTotal)
      throw new Refusal('price_changed', { total: cart.total, without })
    checkCart(cart, request)
    const credit = await findCredit(req, request.giftCard, cart.currency)
    const number = await nextOrderNumber(req.payload)
    return await inTransaction(req, async (req) => {
      const twin = await findRepeat(req, submission)
      if (twin) return twin

      const origin = await purchase.identify(req)
      const order = await recordOrder(req, { number, request, cart, submission, origin })
      await takeStock(req, order.lines, order.id)
      for (const discount of cart.applied) await claimDiscount(req, order, discount)
      const paid = credit ? await payWithCredit(req, order, credit, { isQuiet: true }) : order
      await pushOrder(req, order, 'placed')
      await purchase.finish(req, paid, cart)

      const products = cart.lines.map((line) => line.productId)
      return { ...placed(order), repeated: false, products }
    })
  } catch (error) {
    // The first of two clicks may just have taken the last unit. The second isn't sold out.
    const twin = await findRepeat(req, submission)
    if (twin) return twin
    if (error instanceof PromotionGone) return placeOnce(req, purchase, [...gone, error.id])
    throw error
  }
}

export function submissionOf(req: PayloadRequest, request: object): Submission {
  // Parsing has put the keys in the schema's order, so equal requests give equal text.
  return {
    idempotencyKey: requireKey(req),
    requestHash: createHash('sha256').update(JSON.stringify(request)).digest('hex'),
  }
}

async function findRepeat(req: PayloadRequest, submission: Submission): Promise<Outcome | null> {
  const found = await findOrderByKey(req, submission.idempotencyKey)
  if (!found) return null
  if (found.requestHash !== submission.requestHash) throw new Refusal('key_reused')
  return { ...placed(found), repeated: true, products: [] }
}

function placed(order: Order | StoredOrder): Pick<Outcome, 'order' | 'contents'> {
  const { number, token, total, currency, shipping, tax } = order
  const lines = order.lines.map(({ variantId, name, variantName, quantity, total }) => ({
    ...{ variantId, name, quantity, total },
    variantName: variantName ?? '',
  }))
  return { order: { number, token, total }, contents: { currency, shipping, tax, lines } }
}

/** Refuses an order that the shop can't fill, or that isn't what the shopper agreed to. */
function checkCart(cart: PricedCart, request: OrderTerms): void {
  const shortages = [
    ...cart.unavailable.map((variantId) => ({ variantId, available: 0 })),
    ...cart.lines
      .filter((line) => line.available < line.quantity)
      .map(({ variantId, available }) => ({ variantId, available })),
  ]
  if (shortages.length > 0) throw new Refusal('out_of_stock', { shortages })
  checkPayment(cart, request)
}

export function checkPayment(
  { subtotal, total, paymentMethods }: Pick<PricedCart, 'subtotal' | 'total' | 'paymentMethods'>,
  request: Pick<OrderTerms, 'expectedTotal' | 'giftCard' | 'payment'>,
): void {
  if (total !== request.expectedTotal) throw new Refusal('price_changed', { total })
  if (Math.max(subtotal, total) > MAX_AMOUNT) throw invalidField('expectedTotal', 'field.amount')
  if (leftToPay(request) < 0) throw invalidField('giftCard.amount', 'orderProblem.overpaid')
  if (leftToPay(request) > 0 && !paymentMethods.includes(request.payment))
    throw invalidField('payment', 'field.payment')
}

export async function nextOrderNumber(payload: Payload): Promise<number> {
  return NUMBERS_START_AFTER + (await nextNumber(payload, 'orders'))
}
