import type { IncomingMessage, ServerResponse } from 'node:http'
import type { IsStaff } from '../cms/recognize-staff'
import { isEventStreamPath } from '../http/paths'
import { Lane, type Rank, type Ticket } from './lane'

const CHECKOUT_PAGE = /^(\/(es|en))?\/(cart|checkout|orders)(?![a-z])/
/** Without an order's page, whose addresses have no end. */
const WAY_TO_PAY = /^(\/(es|en))?\/(cart|checkout)(\.data)?(\?|$)/
const CHECKOUT_WRITE = /^\/api\/(shop\/(quote|orders)|webhooks)(?![a-z])/
/** What a buyer's browser needs besides, and what a monitor asks. */
const URGENT_API = /^\/api\/(shop\/(orders|account)|users\/(me|login)|health)(?![a-z])/
const SHOP_API = /^\/api\/(shop|users|health)(?![a-z])/

export type Lanes = Record<'pages' | 'checkoutPages' | 'checkout' | 'api' | 'files' | 'other', Lane>

export function createLanes(): Lanes {
  // The CMS has its own queues for orders.
  const checkout = new Lane({ atOnce: 1000, room: 1000 })
  return {
    pages: new Lane({ atOnce: 6, room: 160 }),
    checkoutPages: new Lane({ atOnce: 3, room: 400 }),
    checkout,
    api: new Lane({ atOnce: 8, room: 600 }),
    files: new Lane({ atOnce: 16, room: 2000 }),
    // Payload's REST, GraphQL and /cms. An order would wait behind these at each of its steps.
    other: new Lane({ atOnce: 2, room: 100, givesWayTo: checkout }),
  }
}

export function pageLane(lanes: Lanes, { url = '' }: IncomingMessage): Lane {
  return CHECKOUT_PAGE.test(url) ? lanes.checkoutPages : lanes.pages
}

export function cmsLane(lanes: Lanes, { method, url = '' }: IncomingMessage): Lane {
  if (method === 'POST' && CHECKOUT_WRITE.test(url)) return lanes.checkout
  return SHOP_API.test(url) ? lanes.api : lanes.other
}

function rankOf({ url = '', headers }: IncomingMessage): Rank {
  // After a restart every open page asks for its stream at once, and can wait for it.
  if (WAY_TO_PAY.test(url) || (URGENT_API.test(url) && !isEventStreamPath(url))) return 'first'
  // Browsers send it, and few crawlers do.
  return headers['sec-fetch-site'] ? 'browser' : 'program'
}

export function visitorTicket(request: IncomingMessage, response: ServerResponse): Ticket {
  return { rank: rankOf(request), isWanted: () => !response.destroyed && !response.headersSent }
}

export async function ticketFor(
  request: IncomingMessage,
  response: ServerResponse,
  isStaff: IsStaff,
): Promise<Ticket> {
  const ticket = visitorTicket(request, response)
  return (await isStaff(request)) ? { ...ticket, rank: 'staff' } : ticket
}
