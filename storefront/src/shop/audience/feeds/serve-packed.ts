import { createHash } from 'node:crypto'
import { ReadableStream } from 'node:stream/web'
import Negotiator from 'negotiator'
import { ApiError } from '~/lib/api-error'
import { asGzip, asText, textBytes, type Packed } from './packed-text'

function etagOf(pieces: Packed[]): string {
  const sums = pieces.map(({ bytes, crc }) => [bytes, crc]).join()
  return `W/"${createHash('sha1').update(sums).digest('base64url')}"`
}

function takesGzip({ headers }: Request): boolean {
  const accepted = { 'accept-encoding': headers.get('Accept-Encoding') ?? '' }
  return new Negotiator({ headers: accepted }).encodings().includes('gzip')
}

function respond(request: Request, pieces: Packed[]): Response {
  const etag = etagOf(pieces)
  const headers = new Headers({
    'Content-Type': 'application/xml; charset=utf-8',
    // `no-transform` stops the server from compressing it again for each reader.
    'Cache-Control': 'no-cache, no-transform',
    Vary: 'Accept-Encoding',
    ETag: etag,
  })
  if (request.headers.get('If-None-Match')?.includes(etag))
    return new Response(null, { status: 304, headers })

  const gzip = takesGzip(request) ? asGzip(pieces) : null
  const length = gzip?.reduce((sum, { length }) => sum + length, 0) ?? textBytes(pieces)
  headers.set('Content-Length', String(length))
  if (gzip) headers.set('Content-Encoding', 'gzip')
  if (request.method === 'HEAD') return new Response(null, { headers })
  return new Response(ReadableStream.from(gzip ?? asText(pieces)) as BodyInit, { headers })
}

/** Sends XML that is kept compressed, at each reader's own pace. Null is a file that doesn't exist. */
export async function servePacked(
  request: Request,
  file: Promise<Packed[] | null>,
): Promise<Response> {
  try {
    const pieces = await file
    return pieces ? respond(request, pieces) : new Response(null, { status: 404 })
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    // Nothing is sent until all of it is at hand, so no crawler takes half a file for the whole.
    return new Response(null, { status: 503, headers: { 'Retry-After': '60' } })
  }
}
