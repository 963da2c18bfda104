import type { Module } from '../../platform/registry/module'
import { readSettings } from '../settings/read-settings'
import { changeEndpoints } from './changes/endpoints'
import { checkoutEndpoints } from './checkout/endpoints'
import { discounts } from './collections/discounts'
import { orders } from './collections/orders'
import { shippingMethods } from './collections/shipping-methods'
import { counterEndpoints } from './counter/endpoints'
import { discountEndpoints } from './discounts/endpoints'
import { discountUses } from './discounts/named-shelves'
import { discountSource, showSalePrices } from './discounts/running'
import { orderLinkEndpoints } from './emails/send-order-links'
import { fileEndpoints } from './files/endpoints'
import { giftCardEndpoints } from './gift-cards/endpoints'
import { linkEndpoints } from './links/endpoints'
import { deliveryInGraphQL } from './orders/delivery-in-graphql'
import { orderEndpoints } from './orders/endpoints'
import { paymentEndpoints } from './payments/endpoints'
import { expireUnpaid } from './payments/expire-unpaid'
import { reconcilePayments } from './payments/reconcile-payments'
import { remindBuyers } from './payments/remind-buyers'
import { finishErasures } from './privacy/erase-buyer'
import { orderData } from './privacy/personal-data'
import { methodsAsSettings } from './shipping/as-settings'
import { shippingEndpoints } from './shipping/endpoints'
import { listDeliveryTerms } from './shipping/show-shipping'
import { createBookIndexes } from './store/books'
import { createDiscountIndexes } from './store/discounts'
import { createCardIndexes } from './store/gift-cards'
import { sumByCustomer } from './store/order-figures'
import { createFileIndexes } from './store/order-files'
import { createOrderIndexes, refileOrders } from './store/orders'
import { createTillIndexes } from './store/tills'
import { createUnpaidIndexes } from './store/unpaid'
import { ticketEndpoints } from './tickets/endpoints'
import { tillEndpoints } from './tills/endpoints'

export const salesModule: Module = {
  collections: [orders, discounts, shippingMethods],
  endpoints: [
    ...checkoutEndpoints,
    ...orderEndpoints,
    ...orderLinkEndpoints,
    ...paymentEndpoints,
    ...changeEndpoints,
    ...fileEndpoints,
    ...giftCardEndpoints,
    ...discountEndpoints,
    ...counterEndpoints,
    ...ticketEndpoints,
    ...tillEndpoints,
    ...linkEndpoints,
    ...shippingEndpoints,
  ],
  plugins: [methodsAsSettings, deliveryInGraphQL],
  publicSources: [{ collection: 'shipping-methods' }, discountSource],
  liveSources: [
    { collection: orders.slug, topic: 'orders' },
    { collection: 'tills', topic: 'tills' },
  ],
  salePrices: [showSalePrices],
  uses: discountUses,
  deliveryTerms: [listDeliveryTerms],
  recurringWork: [
    { name: 'expireUnpaid', everySeconds: 20, run: expireUnpaid },
    { name: 'reconcilePayments', everySeconds: 10, run: reconcilePayments },
    { name: 'remindBuyers', everySeconds: 20, run: remindBuyers },
    { name: 'finishErasures', everySeconds: 30, run: finishErasures },
  ],
  indexes: [
    createOrderIndexes,
    createUnpaidIndexes,
    createDiscountIndexes,
    createCardIndexes,
    createFileIndexes,
    createBookIndexes,
    createTillIndexes,
  ],
  personalData: [orderData],
  onCustomerMerged: [refileOrders],
  customerTotals: [
    async (req, customers) => sumByCustomer(req.payload, customers, await readSettings(req)),
  ],
}
