import type { Permission } from '@vitrina/shared/people/roles'
import {
  cancellationSchema,
  channelChangeSchema,
  markPaidSchema,
  noteSchema,
  orderChangesSchema,
  resolutionSchema,
  shipmentSchema,
} from '@vitrina/shared/sales/action-schemas'
import type { StaffChannel } from '@vitrina/shared/sales/channels'
import { needsAttention } from '@vitrina/shared/sales/order-needs'
import type { Endpoint, PayloadRequest } from 'payload'
import { z } from 'zod'
import type { Order } from '../../../payload-types'
import { logActivity } from '../../../platform/activity/activity-log'
import { endpoint } from '../../../platform/http/endpoint'
import { Refusal } from '../../../platform/http/refusal'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { cancelOrder } from './cancel-order'
import { correctShipment, markReady, shipOrder } from './hand-over'
import { amendOrder, deliverOrder, moveOrder, withOrder } from './move-order'
import { markPaid } from './record-payment'
import { staffOrderView } from './show-order'

/** Inside `withOrder`. The flag goes, and the amounts stay as they are. */
function resolveOrder(
  req: PayloadRequest,
  order: Order,
  { note }: { note?: string | null },
): Promise<Order> {
  if (!needsAttention(order)) throw new Refusal('not_allowed')
  return moveOrder(req, order, 'resolved', { note, changes: { resolved: true } })
}

/** Inside `withOrder`. Corrects a seller's choice: an order from the shop involved none. */
async function changeChannel(
  req: PayloadRequest,
  order: Order,
  { channel }: { channel: StaffChannel },
): Promise<Order> {
  if (order.channel === 'shop') throw new Refusal('not_allowed')
  if (order.channel === channel) return order
  const changes = [{ what: 'channel', from: order.channel, to: channel }]
  await logActivity(req, { kind: 'order', subject: String(order.number), changes })
  return amendOrder(req, order, { channel })
}

/** With a name it is a `POST` to that action, and without one a `PATCH` of the order. */
function action<Schema extends z.ZodType>(
  name: string | null,
  schema: Schema,
  act: (req: PayloadRequest, order: Order, input: z.output<Schema>) => Promise<Order>,
  access: Permission = 'sales',
): Endpoint {
  return endpoint({
    method: name ? 'post' : 'patch',
    path: `/staff/orders/:number${name ? `/${name}` : ''}`,
    access,
    handle: async (req) => {
      const input = await readBody(req, schema)
      const number = Number(routeParam(req, 'number'))
      return staffOrderView(
        req,
        await withOrder(req, number, (req, order) => act(req, order, input)),
      )
    },
  })
}

/** What staff do to an order. Refunds are with the payments. */
export const orderActions = [
  action('pay', markPaidSchema, (req, order, { note }) => markPaid(req, order, note)),
  action('ready', z.object({}), markReady),
  action('ship', shipmentSchema, shipOrder),
  action(null, orderChangesSchema, async (req, order, { shipment }) =>
    shipment ? correctShipment(req, order, shipment) : order,
  ),
  action('deliver', z.object({}), deliverOrder),
  action('cancel', cancellationSchema, cancelOrder),
  action('resolve', resolutionSchema, resolveOrder, 'refunds'),
  action('channel', channelChangeSchema, changeChannel),
  action('notes', noteSchema, (req, order, { note }) => moveOrder(req, order, 'noted', { note })),
]
