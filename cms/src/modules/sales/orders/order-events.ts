import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../../platform/http/refusal'
import { clientAddress } from '../../../platform/limits/rate-limit'
import { eventStream } from '../../../platform/live/event-stream'
import { listenToChanges, type Changed } from '../../../platform/live/live-feed'
import { findOrderIdByToken } from '../store/orders'

/** Anyone can place an order and so hold a stream. A page that is refused one asks by itself. */
const MOST_STREAMS = { forOrder: 8, forAddress: 100, inAll: 1000 }

/** Tells a buyer's page when her order changes. */
export async function streamOrderEvents(req: PayloadRequest, token: string): Promise<Response> {
  const id = orNotFound(await findOrderIdByToken(req.payload, token))
  const caps = {
    [`order:${id}`]: MOST_STREAMS.forOrder,
    [`address:${clientAddress(req)}`]: MOST_STREAMS.forAddress,
    buyers: MOST_STREAMS.inAll,
  }
  return eventStream(req, caps, async ({ send, end, signal }) => {
    function hear(changed: Changed): void {
      if (changed.get('orders')?.has(id)) send('change', { topic: 'order' })
    }
    await listenToChanges(req.payload, { hear, end }, signal)
    send('ready', { topics: ['order'] })
  })
}
