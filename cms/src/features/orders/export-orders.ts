import type { MessageId } from '@vitrina/shared/messages/catalogs'
import { BYTE_ORDER_MARK, csvLine } from '@vitrina/shared/spreadsheets/csv'
import { dayIn, todayIn } from '@vitrina/shared/time/shop-days'
import type { PayloadRequest } from 'payload'
import { say } from '../../lib/language'
import { readSettings } from '../settings/read-settings'
import { exportColumns, type Wording } from './export-columns'
import { orderConditions, type OrderFilter } from './order-filter'
import { storedOrders, type StoredOrder } from './stored-orders'

const CHUNK_LENGTH = 64 * 1024

function wordingFor(req: PayloadRequest, timeZone: string): Wording {
  const said: Partial<Record<MessageId, string>> = {}
  const clock = new Intl.DateTimeFormat('en', { timeZone, hourCycle: 'h23', timeStyle: 'short' })
  return {
    t: (id) => (said[id] ??= say(req, id)),
    day: (moment) => dayIn(timeZone, moment),
    time: (moment) => clock.format(moment),
  }
}

async function* csvOf(
  orders: AsyncIterable<StoredOrder>,
  wording: Wording,
): AsyncGenerator<Buffer> {
  const columns = exportColumns(wording)
  let chunk = BYTE_ORDER_MARK + csvLine(columns.map(([heading]) => wording.t(heading)))
  for await (const order of orders) {
    chunk += csvLine(columns.map(([, cell]) => cell(order)))
    if (chunk.length < CHUNK_LENGTH) continue
    yield Buffer.from(chunk)
    chunk = ''
  }
  yield Buffer.from(chunk)
}

/** Read from the database as fast as it is downloaded, so no size of shop fills the memory. */
export async function exportOrders(req: PayloadRequest, filter: OrderFilter): Promise<Response> {
  const { timeZone } = await readSettings(req)
  const orders = storedOrders(req.payload)
    .find(orderConditions(filter, timeZone), {
      projection: { lines: 0, payments: 0 },
      batchSize: 200,
    })
    .sort({ createdAt: 1, number: 1 })
  const chunks = csvOf(orders, wordingFor(req, timeZone))
  const body = new ReadableStream<Buffer>({
    pull: async (stream) => {
      const { done, value } = await chunks.next()
      if (done) stream.close()
      else stream.enqueue(value)
    },
    cancel: () => orders.close(),
  })
  const name = `${say(req, 'orders.export.file')}-${todayIn(timeZone)}.csv`
  return new Response(body, {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}"`,
    },
  })
}
