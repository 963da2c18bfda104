import type { IncomingMessage } from 'node:http'
import { Transform, type Readable } from 'node:stream'
import { MAX_FILE_BYTES } from '@vitrina/shared/localization/file-limits'
import { MAX_FILE_MEGABYTES } from '@vitrina/shared/operations/import-catalog'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { MAX_BODY_BYTES } from '@vitrina/shared/platform/request-limits'
import { MAX_ORDER_FILE_BYTES } from '@vitrina/shared/sales/order-files'

const FILE_ROUTES = [
  { path: /^\/api\/media(\/[0-9a-f]{24})?(\?|$)/, type: 'multipart/', bytes: MAX_UPLOAD_BYTES },
  { path: /^\/api\/staff\/imports\/pictures(\?|$)/, bytes: MAX_UPLOAD_BYTES },
  {
    path: /^\/api\/staff\/(customer-|redirect-)?imports(\/preview|\/problems)?(\?|$)/,
    bytes: MAX_FILE_MEGABYTES * 2 ** 20,
  },
  { path: /^\/api\/staff\/postal-codes(\?|$)/, bytes: MAX_FILE_MEGABYTES * 2 ** 20 },
  { path: /^\/api\/translations\/import(\/preview)?(\?|$)/, bytes: MAX_FILE_BYTES },
  { path: /^\/api\/shop\/orders\/[\w-]+\/receipts(\?|$)/, bytes: MAX_ORDER_FILE_BYTES },
  { path: /^\/api\/staff\/orders\/\d+\/invoice\/(pdf|xml)(\?|$)/, bytes: MAX_ORDER_FILE_BYTES },
]

function fileLimit({ url = '', headers }: IncomingMessage): number | undefined {
  // Payload reads the whole body of such a request as a query, on any route.
  if (headers['x-http-method-override'] || headers['x-payload-http-method-override']) return
  const sent = headers['content-type'] ?? ''
  return FILE_ROUTES.find(({ path, type = '' }) => path.test(url) && sent.startsWith(type))?.bytes
}

export function isLongUpload(request: IncomingMessage): boolean {
  const { 'content-length': length, 'transfer-encoding': encoding } = request.headers
  return Boolean(fileLimit(request) && (encoding || Number(length) > MAX_BODY_BYTES))
}

/** A route that takes a file refuses a large one itself, in words that suit the file. */
export function declaresTooMuch(request: IncomingMessage): boolean {
  return Number(request.headers['content-length']) > MAX_BODY_BYTES && !fileLimit(request)
}

/** A body of unknown length, as far as its route's limit. Past it, the rest is thrown away. */
export function limitedBody(request: IncomingMessage, onTooLarge: () => void): Readable {
  let room = fileLimit(request) ?? MAX_BODY_BYTES
  return request.pipe(
    new Transform({
      transform(chunk: Buffer, _encoding, done) {
        room -= chunk.length
        if (room >= 0) return done(null, chunk)
        request.unpipe().resume()
        onTooLarge()
      },
    }),
  )
}
