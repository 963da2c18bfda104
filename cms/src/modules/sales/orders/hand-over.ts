import { shipmentSchema, type Shipment } from '@vitrina/shared/sales/action-schemas'
import { hasStaleLink, trackingLink } from '@vitrina/shared/sales/carriers'
import { isReplacementOnItsWay, mayBeMadeReady } from '@vitrina/shared/sales/order-states'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { Refusal } from '../../../platform/http/refusal'
import { moveOrder, type MoveDetails } from './move-order'

// How an order leaves the shop. Each runs inside `withOrder`.

export function markReady(req: PayloadRequest, order: Order): Promise<Order> {
  if (!mayBeMadeReady(order)) throw new Refusal('not_allowed')
  return moveOrder(req, order, 'ready', { changes: { readyAt: new Date().toISOString() } })
}

function withLink(shipment: Shipment): Shipment {
  const built = shipmentSchema.shape.url.safeParse(trackingLink(shipment)).data
  return built && !shipment.url ? { ...shipment, url: built } : shipment
}

export function shipOrder(req: PayloadRequest, order: Order, shipment: Shipment): Promise<Order> {
  if (!order.replacementSince)
    return moveOrder(req, order, 'shipped', { changes: { shipment: withLink(shipment) } })

  const before = shipmentSchema.safeParse(order.shipment).data
  return moveOrder(req, order, 'replacement-shipped', {
    was: before && describe(before),
    changes: {
      shipment: { tracking: null, url: null, ...withLink(shipment) },
      replacementSince: null,
    },
  })
}

export function deliverOrder(
  req: PayloadRequest,
  order: Order,
  { isQuiet }: Pick<MoveDetails, 'isQuiet'> = {},
): Promise<Order> {
  if (order.replacementSince || isReplacementOnItsWay(order))
    return moveOrder(req, order, 'replacement-delivered', { changes: { replacementSince: null } })
  return moveOrder(req, order, 'delivered', {
    isQuiet,
    changes: { deliveredAt: new Date().toISOString() },
  })
}

function corrected(before: Shipment, changes: Partial<Shipment>): Shipment {
  const { carrier, tracking, url } = { ...before, ...changes }
  const isStale = hasStaleLink(before, { carrier, tracking, url })
  return withLink({ carrier, tracking: tracking || null, url: (!isStale && url) || null })
}

const describe = ({ carrier, tracking, url }: Shipment): string =>
  [carrier, tracking, url].filter(Boolean).join(' · ')

/** The buyer is told, unless nothing changes. */
export async function correctShipment(
  req: PayloadRequest,
  order: Order,
  changes: Partial<Shipment>,
): Promise<Order> {
  const before = shipmentSchema.safeParse(order.shipment).data
  if (!before) throw new Refusal('not_allowed')
  const shipment = corrected(before, changes)
  if (describe(shipment) === describe(before)) return order
  return moveOrder(req, order, 'shipment-corrected', {
    was: describe(before),
    changes: { shipment },
  })
}
