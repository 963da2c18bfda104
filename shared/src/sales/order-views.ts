import type { Address } from '../people/address-schema'
import type { Page } from '../platform/page'
import type { Picture } from '../platform/picture'
import type { Shipment } from './action-schemas'
import type { DeliveryMethod } from './delivery'
import type { DiscountKind } from './discount'
import type { CardBalance } from './gift-cards'
import type { Invoice } from './invoice-schema'
import type { OrderChange, ReturnRequest } from './order-changes'
import type { OrderFile } from './order-files'
import type { OrderMove, OrderState } from './order-states'
import type { PaymentMethod } from './payment-methods'
import type { Misfit } from './shipping-rates'
import type { RowTender, Tender } from './tenders'
import type { LineTotals, Totals } from './totals'

export interface LineView extends LineTotals {
  variantId: string
  productId: number
  name: string
  /** The chosen options, as in "M / Negro". Empty for a product without any. */
  variantName: string
  sku: string | null
  picture: Picture | null
  /** After any sale. */
  unitPrice: number
  /** In an order, where a sale lowered its price: what that was before. */
  listPrice?: number | null
  quantity: number
}

export interface QuoteLine extends LineView {
  /** The end of its product's address. */
  slug: string
  /** Value keys by option key, as the product's page takes them in its address. */
  options: Record<string, string>
  compareAtPrice: number | null
  /** May be below `quantity`: a quote reports a shortage, and only an order refuses it. */
  available: number
  pickupOnly: boolean
}

export interface DeliveryOption {
  key: DeliveryMethod
  name: string
  /** What an order of this cart pays for it. */
  price: number
  /** The same for only the units in stock. */
  orderablePrice: number
  estimate: string
  /** Null where the method has no threshold, or this cart is too heavy for it. */
  freeAbove: number | null
}

export interface UnfitDelivery extends Pick<DeliveryOption, 'key' | 'name'> {
  reason: Misfit
}

/** One that applied by itself. A code is in `discountCode`. */
export interface PromotionView {
  name: string
  kind: DiscountKind
}

/** How near a cart is to a promotion: by units, or else by an amount. */
export interface PromotionStep extends PromotionView {
  units: number
  amount: number
  /** As in "Add 1 more and it's free". */
  text: string
}

/** `POST /api/shop/quote`. Lines for the same variant are merged. */
export interface Quote extends Totals {
  lines: QuoteLine[]
  /** Variants that were asked for but are no longer sold. The totals leave them out. */
  unavailable: string[]
  /** The totals of only the units that are in stock. Without a shortage, they are the quote's own. */
  orderable: Totals
  currency: string
  /** Of the delivery that the totals include. */
  deliveryName: string | null
  /** The methods that take this cart to the postal code or, without one, to anywhere. */
  deliveryOptions: DeliveryOption[]
  /** The shop's other methods. */
  unfitDeliveries: UnfitDelivery[]
  /** Why none of them can ship it. Null if one can, or if the shop offers only pickup. */
  noShipping: Misfit | null
  /** The code that was applied, as the shop writes it. */
  discountCode: string | null
  /** A good code that was left out, because a promotion saves more. */
  outdoneCode: string | null
  promotions: PromotionView[]
  nextPromotions: PromotionStep[]
  /** By a promotion or by its code. */
  earnsFreeShipping?: boolean
  /** Sentences on what was applied: its limits, and why a code was not. */
  discountNotes: string[]
  paymentMethods: PaymentMethod[]
  /** The wallets that checkout names beside the card. */
  wallets: ('applePay' | 'googlePay')[]
}

export type SoldLine = Pick<LineView, 'variantId' | 'name' | 'variantName' | 'quantity' | 'total'>

/** What an order holds, with nothing about its buyer. */
export interface OrderContents extends Pick<Totals, 'shipping' | 'tax'> {
  currency: string
  lines: SoldLine[]
}

/** `POST /api/shop/orders`. */
export interface PlacedOrder {
  number: number
  token: string
  total: number
  /** Only of an order from the shop. */
  contents?: OrderContents
  /** The provider's page, for a method that has one. Absent if the provider didn't answer. */
  paymentUrl?: string
}

export interface OrderEvent {
  at: string
  move: OrderMove
  amount: number | null
  /** Of a payment or a refund that no provider made. */
  tender: RowTender | null
}

export interface BankDetails {
  bank: string
  holder: string
  clabe: string
}

/** `GET /api/shop/orders/{token}`. */
export interface OrderView extends Totals, OrderState {
  number: number
  placedAt: string
  lines: LineView[]
  currency: string
  taxRate: number
  customer: { name: string; email: string | null; phone: string | null }
  /** A sale to nobody in particular, or an erased buyer: `customer.name` only says so. */
  isNameless: boolean
  /** The buyer's details were erased, or will be once the order closes. */
  erasure: 'due' | 'done' | null
  /** False when the order has no email, the shop has no mail server, or an email with its link failed. */
  emailed: boolean
  delivery: DeliveryMethod
  /** As the method was called when the order was placed. */
  deliveryName: string
  /** When staff said that it could be picked up. */
  readyAt: string | null
  address: Address | null
  note: string | null
  payment: PaymentMethod
  /** The meses sin intereses that it was paid in. */
  months: number | null
  /** Present while a bank transfer is awaited. */
  transfer: (BankDetails & { reference: string }) | null
  /** A voucher, as for OXXO, that waits to be paid or confirmed. */
  voucher: { url: string; expiresAt: string | null; amount: number } | null
  /** A provider is still deciding, so paying again could charge twice. */
  paymentPending: boolean
  /** While it is unpaid: when its stock is released or, if it never expires, when it is overdue. */
  payBy: string | null
  /** It holds a deposit, or its goods have left. */
  neverExpires: boolean
  /** A receipt waits for staff, and holds the order meanwhile. */
  receiptAt: string | null
  /** A payment link whose buyer has yet to give her details. */
  awaitsBuyer: boolean
  /** It has less time than usual, because its buyer's network has left many orders unpaid. */
  isHoldShort: boolean
  /** The ways in which it can be paid now. Empty once it is paid or cancelled. */
  paymentMethods: PaymentMethod[]
  amountPaid: number
  amountRefunded: number
  /** The part of `amountRefunded` that went onto a card. */
  amountCredited: number
  /** The part that lost disputes took. */
  amountChargedBack: number
  /** `total`, or 0 once cancelled, less what was paid and kept. Below 0 the shop owes. */
  balance: number
  /** What the buyer is asked for: the balance, less any refund that was a gift. */
  due: number
  /** What the shop means to give back: none once an owner has settled it otherwise. */
  owed: number
  /** Null unless staff recorded the sale. */
  tender: Tender | null
  /** Of the payment that settled it, if no provider took that. */
  paidWith: RowTender | null
  /** The store credit that was given for it. */
  credits: CardBalance[]
  /** Oldest first. */
  changes: OrderChange[]
  /** An exchange's new goods have yet to leave the shop. */
  awaitsReplacement: boolean
  /** The latest. */
  returnRequest: ReturnRequest | null
  /** The last day to ask for a return, while one may be asked for. */
  returnBy: string | null
  files: OrderFile[]
  /** What its buyer may do now. */
  may: Record<'cancel' | 'reorder' | 'sendReceipt' | 'askInvoice', boolean>
  discountCode: string | null
  promotions: PromotionView[]
  invoice: Invoice | null
  invoicedAt: string | null
  shipment: Shipment | null
  /** Oldest first. */
  history: OrderEvent[]
}

/** An item of `POST /api/shop/unpaid-orders`: what one of the shopper's own orders is holding. */
export interface UnpaidOrder extends Pick<OrderView, 'number' | 'discountCode'> {
  token: string
  variantIds: string[]
}

export interface AccountOrder extends OrderState {
  number: number
  token: string
  placedAt: string
  total: number
  amountPaid: number
  currency: string
  readyAt: string | null
  lines: { name: string; quantity: number; picture: Picture | null }[]
}

/** `GET /api/shop/account/orders`, newest first. */
export type AccountOrderList = Page<AccountOrder>
