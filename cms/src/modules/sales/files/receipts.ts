import PQueue from 'p-queue'
import type { PayloadRequest } from 'payload'
import sharp from 'sharp'
import type { Order } from '../../../payload-types'
import { invalidField, Refusal } from '../../../platform/http/refusal'
import { cleanPhoto } from '../../catalog/media/clean-photo'
import { buyerMay } from '../orders/buyer-may'
import { withADayLeft } from '../orders/deadlines'
import { moveOrder, withOrder } from '../orders/move-order'
import { isPdf, keepFile, readUpload, type Upload } from './order-files'

/** Anyone with an order may send one, so few are in memory at a time. */
const receiptsBeingRead = new PQueue({ concurrency: 6 })

function checkMaySend(order: Order): void {
  if (!buyerMay(order).sendReceipt) throw new Refusal('not_allowed')
}

/** A picture is drawn again, without its metadata, in a format that every browser shows. */
async function readReceipt(req: PayloadRequest): Promise<Upload> {
  const { bytes, digest } = await readUpload(req)
  if (isPdf(bytes)) return { bytes, digest, type: 'application/pdf' }
  const cleaned = await cleanPhoto(bytes)
  if (!cleaned) throw invalidField('file', 'orderProblem.receipt')
  if ('excess' in cleaned) throw invalidField('file', 'orderProblem.pixels')
  return { bytes: await sharp(cleaned.png).jpeg().toBuffer(), digest, type: 'image/jpeg' }
}

/** "Ya pagué": it holds the order until staff have looked. Sending it again does nothing more. */
export async function sendReceipt(req: PayloadRequest, found: Order): Promise<Order> {
  checkMaySend(found)
  const upload = await receiptsBeingRead.add(() => readReceipt(req))
  return withOrder(req, found.number, async (req, order) => {
    const files = order.files ?? []
    if (order.receiptAt && files.some(({ digest }) => digest === upload.digest)) return order
    checkMaySend(order)
    const file = await keepFile(req, order, 'receipt', upload)
    const changes = { files: [...files, file], receiptAt: order.receiptAt ?? file.at }
    return moveOrder(req, order, 'receipt-sent', { changes })
  })
}

/** Inside `withOrder`. Staff found no such money, and the buyer gets a day to answer. */
export function declineReceipt(
  req: PayloadRequest,
  order: Order,
  { answer: note }: { answer?: string | null },
): Promise<Order> {
  if (!order.receiptAt) throw new Refusal('not_allowed')
  const payBy = withADayLeft(order.payBy)
  return moveOrder(req, order, 'receipt-declined', { note, changes: { receiptAt: null, payBy } })
}
