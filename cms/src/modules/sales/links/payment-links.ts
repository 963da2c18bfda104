import { translate } from '@vitrina/shared/i18n/translate'
import { DAY_MS } from '@vitrina/shared/platform/durations'
import { invalid } from '@vitrina/shared/platform/field-schemas'
import { deadlineSchema } from '@vitrina/shared/sales/action-schemas'
import { STAFF_CHANNELS } from '@vitrina/shared/sales/channels'
import { counterQuoteSchema } from '@vitrina/shared/sales/counter-schemas'
import { needsAddress, PICKUP } from '@vitrina/shared/sales/delivery'
import { refundable } from '@vitrina/shared/sales/ledger'
import {
  leftToPay,
  orderRequestSchema,
  quoteRequestSchema,
} from '@vitrina/shared/sales/order-schemas'
import type { PlacedOrder, Quote } from '@vitrina/shared/sales/order-views'
import { NO_CHARGE } from '@vitrina/shared/sales/shipping-rates'
import type { ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import type { PaymentLink } from '@vitrina/shared/sales/staff-views'
import { addUp } from '@vitrina/shared/sales/totals'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { languageOf } from '../../../platform/http/language'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { ensureCustomer } from '../../people/store/customers'
import { readSettings } from '../../settings/read-settings'
import { checkPayment, methodOf, placeOnce, submissionOf } from '../checkout/place-order'
import { updateAccount } from '../checkout/update-account'
import { logManualDiscount, priceCounterSale } from '../counter/price-counter-sale'
import { countUse } from '../discounts/claim-discounts'
import { announceOrder } from '../emails/announce-order'
import { orderUrl } from '../emails/order-news'
import { whatsAppMessage } from '../emails/whatsapp-message'
import { findCredit } from '../gift-cards/card-ledger'
import { methodName } from '../names/delivery-name'
import { promotionViews } from '../names/promotion-names'
import { laterOf, ownDeadline } from '../orders/deadlines'
import { findOrderByNumber } from '../orders/find-order'
import { moveOrder, withOrder } from '../orders/move-order'
import { pushOrder } from '../orders/push-order'
import { payWithCredit, settleIfFree } from '../orders/record-payment'
import { lineViews } from '../orders/show-order'
import { firstPaymentPage, newAttempts } from '../payments/attempts'
import { chosenMethod, listDeliveries, requireCharge } from '../pricing/fit-deliveries'
import { offeredPayments, offeredWallets, paymentDeadline } from '../pricing/offered-payments'
import { shippingOfOrder } from '../pricing/price-shipping'
import { findMethods } from '../store/shipping-methods'

// A payment link is an order with no buyer yet. It holds its goods, at their prices, from the start.

const fields = orderRequestSchema.shape
const { lines: _lines, discountCode, without, expectedTotal, locale, ...ofAnOrder } = fields
const { lastOrder: _lastOrder, newsletter: _newsletter, ...buyersFields } = ofAnOrder
const { lines, discount } = counterQuoteSchema.shape

/** The body of `POST /api/staff/payment-links`, sent with an `Idempotency-Key` header. */
export const linkSchema = z.object({
  ...{ lines, discountCode, without, expectedTotal, locale },
  channel: z.enum(STAFF_CHANNELS, invalid('choice')).default('whatsapp'),
  payBy: deadlineSchema.nullish(),
  discount,
  buyer: counterQuoteSchema.shape.buyer,
})

export const linkQuoteSchema = quoteRequestSchema.pick({ delivery: true, postalCode: true })

/** The body of `POST /api/shop/orders/{token}/claim`: an order's, without its goods. */
export const claimSchema = z
  .object({ ...buyersFields, expectedTotal, locale })
  .refine((claim) => claim.address || !needsAddress(claim.delivery), {
    path: ['address'],
    ...invalid('required'),
  })

export async function createLink(
  req: PayloadRequest,
  link: z.infer<typeof linkSchema>,
): Promise<{ link: PaymentLink; repeated: boolean }> {
  const settings = await readSettings(req)
  const payBy = link.payBy ?? new Date(Date.now() + DAY_MS).toISOString()
  const { order: placed, repeated } = await placeOnce(req, {
    // Both stand in until the buyer chooses.
    request: { ...link, delivery: PICKUP, payment: 'transfer' },
    submission: submissionOf(req, link),
    price: (without) => priceCounterSale(req, { ...link, without }),
    identify: async () => ({
      ...ownDeadline(payBy, settings),
      hasOwnDeadline: Boolean(link.payBy),
      buyer: { name: translate(link.locale, 'link.noBuyer') },
      channel: link.channel,
      awaitsBuyer: true,
    }),
    finish: logManualDiscount,
  })
  const order = await findOrderByNumber(req, placed.number)
  const message = whatsAppMessage(order, settings)
  return { link: { ...placed, url: orderUrl(order), payBy: order.payBy, message }, repeated }
}

/** As a cart's quote, so that the buyer gets the shop's own checkout. */
export async function quoteLink(
  req: PayloadRequest,
  order: Order,
  { delivery, postalCode }: z.infer<typeof linkQuoteSchema>,
  credit = 0,
): Promise<{ quote: Quote; method: ShippingMethod | null }> {
  if (!order.awaitsBuyer) throw new Refusal('not_allowed')
  const [settings, methods] = [await readSettings(req), await findMethods(req)]
  const { parcelTo, costOf, isPickupOnly } = await shippingOfOrder(req, order)
  const [parcel, locale] = [parcelTo(postalCode), languageOf(req)]
  const priceOf = (by: ShippingMethod | null): number =>
    costOf(by ? requireCharge(by, parcel) : NO_CHARGE)

  const method = delivery ? chosenMethod(methods, delivery, { byStaff: false }) : null
  const totals = addUp(order.lines, priceOf(method), order.taxRate)
  const { currency } = order
  const quote: Quote = {
    ...totals,
    ...listDeliveries(methods, parcel, {
      locale,
      pricesOf: (by) => ({ price: priceOf(by), orderablePrice: priceOf(by) }),
    }),
    ...{ currency, orderable: totals, unavailable: [] },
    lines: (await lineViews(req, order)).map((line) => ({
      ...{ ...line, slug: '', options: {}, compareAtPrice: null },
      available: line.quantity,
      pickupOnly: isPickupOnly(line.variantId),
    })),
    deliveryName: method && methodName(method, locale),
    discountCode: order.discountCode ?? null,
    promotions: promotionViews(order, locale),
    ...{ outdoneCode: null, nextPromotions: [], discountNotes: [] },
    paymentMethods: await offeredPayments(req, settings, {
      total: totals.total - refundable(order) - credit,
      currency,
      delivery,
    }),
    wallets: offeredWallets(settings),
  }
  return { quote, method }
}

/** Free shipping was held for her, and goes back if it pays nothing of the delivery that she chose. */
async function keepUsedPromotions(
  req: PayloadRequest,
  order: Order,
  place: z.infer<typeof linkQuoteSchema>,
  { shipping }: Quote,
): Promise<Order['promotions']> {
  const held = order.promotions?.find(({ kind }) => kind === 'free-shipping')
  if (!held) return order.promotions
  const promotions = order.promotions?.filter((each) => each !== held)
  const without = await quoteLink(req, { ...order, promotions }, place)
  if (without.quote.shipping > shipping) return order.promotions
  await countUse(req, { ...order, discountId: null, promotions: [held] }, -1)
  return promotions
}

/** The buyer says who she is, where it goes and how she pays. From here on it is like any order. */
export async function claimLink(
  outer: PayloadRequest,
  found: Order,
  claim: z.infer<typeof claimSchema>,
): Promise<PlacedOrder> {
  const { customer: buyer, delivery, address, invoice, note, locale, giftCard } = claim
  const credit = await findCredit(outer, giftCard, found.currency)

  const { number, token, total, payment } = await withOrder(
    outer,
    found.number,
    async (req, order) => {
      const place = { delivery, postalCode: address?.postalCode }
      const { quote, method } = await quoteLink(req, order, place, giftCard?.amount)
      if (quote.total !== claim.expectedTotal)
        throw new Refusal('price_changed', { total: quote.total })
      // She may have paid some of it from the chat already.
      const rest = { ...claim, expectedTotal: Math.max(0, quote.total - refundable(order)) }
      if (!claim.payment && leftToPay(rest) > 0) throw invalidField('payment', 'field.choice')
      const payment = methodOf(rest)
      checkPayment({ ...quote, total: rest.expectedTotal }, { ...rest, payment })
      const timeToPay = paymentDeadline(await readSettings(req), payment, new Date())

      const changes = {
        ...quote.orderable,
        ...{ buyer, delivery, payment, note, locale, awaitsBuyer: null, hasOwnDeadline: false },
        ...(needsAddress(delivery) && address && { address }),
        ...(invoice && { invoice, invoiceDue: true }),
        promotions: await keepUsedPromotions(req, order, place, quote),
        customer: await ensureCustomer(req, buyer),
        deliveryNames: method?.name ?? {},
        payments: [...(order.payments ?? []), ...newAttempts(payment, leftToPay(rest))],
        payBy: laterOf(order.payBy, timeToPay),
      }
      const claimed = await moveOrder(req, order, 'claimed', { changes, isQuiet: true })
      const paid = credit ? await payWithCredit(req, claimed, credit, { isQuiet: true }) : claimed
      await updateAccount(req, { lines: [] }, claim)
      await announceOrder(req, paid, 'placed')
      await pushOrder(req, paid, 'claimed')
      return settleIfFree(req, paid)
    },
  )
  return { number, token, total, paymentUrl: await firstPaymentPage(outer, number, payment) }
}
