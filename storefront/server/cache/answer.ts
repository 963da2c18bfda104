import { createHash } from 'node:crypto'
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync } from 'node:zlib'
import Negotiator from 'negotiator'
import { retryHeaders } from '../http/headers'

/** A whole response, ready to be sent to anyone. */
export interface Answer {
  status: number
  headers: OutgoingHttpHeaders
  /** None when it must not be kept. */
  tags: string[]
  /** The query's parameters that it depends on. Without them, it may depend on any. */
  reads?: string[]
  etag: string
  /** Each encoding is made when it is first asked for. */
  bodies: { identity: Buffer; br?: Buffer; gzip?: Buffer }
  encoding?: { br?: Promise<Buffer>; gzip?: Promise<Buffer> }
}

// The next quality takes three times as long, for a twentieth less.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 3 } }
/** A smaller body takes less time to compress than to hand to another thread. */
const LARGE_BYTES = 64 * 1024
const IN_ONE_PIECE = { chunkSize: LARGE_BYTES }
const ENCODERS = {
  br: {
    now: (body: Buffer) => brotliCompressSync(body, BROTLI),
    aside: (body: Buffer) => promisify(brotliCompress)(body, { ...BROTLI, ...IN_ONE_PIECE }),
  },
  gzip: {
    now: (body: Buffer) => gzipSync(body),
    aside: (body: Buffer) => promisify(gzip)(body, IN_ONE_PIECE),
  },
}

export function toAnswer(
  identity: Buffer,
  { status, headers, tags, reads }: Pick<Answer, 'status' | 'headers' | 'tags' | 'reads'>,
): Answer {
  const canKeep = status === 200 && !headers['set-cookie']
  return {
    status,
    headers: { ...retryHeaders(status), ...headers },
    tags: canKeep ? tags : [],
    reads,
    etag: `W/"${createHash('sha1').update(identity).digest('base64url')}"`,
    bodies: { identity },
  }
}

/** With room for its compressed copies, and for its key and headers. */
export function sizeOf({ bodies }: Answer): number {
  return Math.ceil(bodies.identity.length * 1.4) + 4096
}

function encodingFor(request: IncomingMessage): keyof typeof ENCODERS | undefined {
  const accepted = new Negotiator(request).encodings()
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding))
}

/** Makes a large answer's encoding ahead of `sendAnswer`, without holding up other requests. */
export async function encodeAside(request: IncomingMessage, answer: Answer): Promise<void> {
  const { bodies } = answer
  const encoding = bodies.identity.length > LARGE_BYTES && encodingFor(request)
  if (!encoding || bodies[encoding]) return
  answer.encoding ??= {}
  // Copied, or it would keep the whole of the buffer that it was written in.
  bodies[encoding] = await (answer.encoding[encoding] ??= ENCODERS[encoding]
    .aside(bodies.identity)
    .then((body) => Buffer.from(body)))
}

export function sendAnswer(
  request: IncomingMessage,
  response: ServerResponse,
  answer: Answer,
): void {
  const { status, etag, bodies } = answer
  const headers = status === 200 ? { ...answer.headers, etag } : answer.headers
  if (status === 200 && request.headers['if-none-match']?.includes(etag)) {
    response.writeHead(304, headers).end()
    return
  }
  const encoding = encodingFor(request)
  const body = encoding
    ? (bodies[encoding] ??= ENCODERS[encoding].now(bodies.identity))
    : bodies.identity
  if (encoding) response.setHeader('content-encoding', encoding)
  response.writeHead(status, { ...headers, 'content-length': body.length }).end(body)
}
