import type { Correction } from '@vitrina/shared/sales/action-schemas'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { parse } from '../../../platform/http/request-input'
import { newCustomerSchema } from '../../people/customers/customer-schemas'
import { ensureCustomer } from '../../people/store/customers'
import { readSettings } from '../../settings/read-settings'
import { requestInvoice, dropInvoice } from '../files/invoices'
import { describeBuyer, erasureOf, isNameless } from '../names/buyer-name'
import { ownDeadline } from '../orders/deadlines'
import { correctShipment } from '../orders/hand-over'
import { moveOrder } from '../orders/move-order'
import { correctAddress } from './correct-address'

/** Another email is another customer, whose account then shows the order. */
async function correctBuyer(req: PayloadRequest, order: Order, parts: object): Promise<Order> {
  const before = isNameless(order) ? undefined : order.buyer
  const { customer: buyer } = parse(z.object({ customer: newCustomerSchema }), {
    customer: { ...before, ...parts },
  })
  if (before && describeBuyer(buyer) === describeBuyer(before)) return order

  const isAnother = !before || buyer.email !== (before.email ?? null)
  const customer = isAnother && !order.erasureDue ? await ensureCustomer(req, buyer) : undefined
  return moveOrder(req, order, 'details-corrected', {
    was: before && describeBuyer(before),
    changes: { buyer, awaitsBuyer: null, ...(customer && { customer }) },
  })
}

async function changeDeadline(req: PayloadRequest, order: Order, chosen: string): Promise<Order> {
  const changes = ownDeadline(chosen, await readSettings(req))
  if (changes.payBy === order.payBy) return order
  return moveOrder(req, order, 'deadline-changed', { changes })
}

/** Inside `withOrder`. Each part that differs is an entry in the history, with what it said before. */
export async function correctOrder(
  req: PayloadRequest,
  found: Order,
  correction: Correction,
): Promise<Order> {
  const { customer, address, delivery, invoice, shipment, payBy } = correction
  if (erasureOf(found) === 'done' && (customer || address || invoice))
    throw new Refusal('not_allowed')

  let order = found
  // First, so that the other emails go to the right address.
  if (customer) order = await correctBuyer(req, order, customer)
  if (address || delivery) order = await correctAddress(req, order, correction)
  if (invoice) order = await requestInvoice(req, order, invoice)
  if (invoice === null) order = await dropInvoice(req, order)
  if (shipment) order = await correctShipment(req, order, shipment)
  return payBy ? changeDeadline(req, order, payBy) : order
}
