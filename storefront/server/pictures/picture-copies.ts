import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import { pictureName } from './picture-folder'

const MAX_BYTES = 32 * 2 ** 20

/** The pictures that last came from the CMS, for when it is down and there is no folder to read. */
export class PictureCopies {
  private readonly copies = new LRUCache<string, { headers: OutgoingHttpHeaders; body: Buffer }>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_BYTES / 32,
    sizeCalculation: ({ body }) => body.length + 1024,
  })

  /** Listens to an answer that someone else is about to read. */
  note({ method, url = '' }: IncomingMessage, answer: IncomingMessage): void {
    const name = pictureName(url)
    if (!name || method !== 'GET') return
    if (answer.statusCode === 404) this.copies.delete(name)
    const { 'content-type': type, 'cache-control': caching } = answer.headers
    if (answer.statusCode !== 200 || !type || this.copies.get(name)) return

    const headers = { 'content-type': type, 'cache-control': caching ?? 'no-cache' }
    const parts: Buffer[] = []
    answer
      .pause()
      .on('data', (part: Buffer) => parts.push(part))
      .on('end', () => this.copies.set(name, { headers, body: Buffer.concat(parts) }))
  }

  /** False, having done nothing, when there is no copy. */
  send({ url = '' }: IncomingMessage, response: ServerResponse): boolean {
    const copy = this.copies.get(pictureName(url) ?? '')
    if (copy) response.writeHead(200, copy.headers).end(copy.body)
    return copy !== undefined
  }
}
