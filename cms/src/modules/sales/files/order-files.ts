import { createHash } from 'node:crypto'
import { MAX_ORDER_FILE_BYTES, type OrderFileKind } from '@vitrina/shared/sales/order-files'
import type { PayloadRequest } from 'payload'
import type { Order } from '../../../payload-types'
import { say } from '../../../platform/http/language'
import { orNotFound, Refusal } from '../../../platform/http/refusal'
import { readBytes } from '../../../platform/http/request-input'
import { insertFile, readFile } from '../store/order-files'

export type FileRow = NonNullable<Order['files']>[number]

const EXTENSIONS = { 'application/pdf': 'pdf', 'application/xml': 'xml', 'image/jpeg': 'jpg' }

/** Its `type` is what the shop found it to be, never what its sender said. */
export interface Upload {
  bytes: Buffer
  type: keyof typeof EXTENSIONS
  digest: string
}

/** The request's whole body. */
export async function readUpload(req: PayloadRequest): Promise<Omit<Upload, 'type'>> {
  if (Number(req.headers.get('Content-Length')) > MAX_ORDER_FILE_BYTES)
    throw new Refusal('too_large', { fields: { file: 'order.file.tooLarge' } })
  const bytes = await readBytes(req, MAX_ORDER_FILE_BYTES)
  return { bytes, digest: createHash('sha256').update(bytes).digest('hex') }
}

/** The format allows a kilobyte of anything before its mark. */
export function isPdf(bytes: Buffer): boolean {
  return bytes.subarray(0, 1024).includes('%PDF-')
}

/** In the order's transaction. Gives the row that the order must then keep. */
export async function keepFile(
  req: PayloadRequest,
  order: Order,
  kind: OrderFileKind,
  { bytes, type, digest }: Upload,
): Promise<FileRow> {
  const id = await insertFile(req, order, bytes)
  return { id, kind, type, digest, at: new Date().toISOString() }
}

/** Only a picture that the shop drew again opens in the browser. Any other is a download. */
export async function sendFile(req: PayloadRequest, order: Order, id: string): Promise<Response> {
  const { kind, type } = orNotFound(order.files?.find((file) => file.id === id))
  const bytes = orNotFound(await readFile(req.payload, id))
  const extension = Object.entries(EXTENSIONS).find(([known]) => known === type)?.[1]
  const title = say(req, kind === 'receipt' ? 'orderFile.receipt' : 'orderFile.invoice')
  const disposition = type === 'image/jpeg' ? 'inline' : 'attachment'
  return new Response(new Uint8Array(bytes), {
    headers: {
      'Content-Type': type,
      'Content-Disposition': `${disposition}; filename="${title}-${order.number}.${extension}"`,
      'X-Robots-Tag': 'noindex',
    },
  })
}
