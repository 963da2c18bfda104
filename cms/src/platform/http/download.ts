import { lookup } from 'node:dns'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { isIP, type LookupFunction } from 'node:net'
import { MAX_UPLOAD_BYTES } from '@vitrina/shared/platform/picture'
import { isPublicAddress } from './is-public-address'

interface Limits {
  maxBytes: number
  /** For all of it, redirects included. */
  timeoutMs: number
  isAllowed: (address: string) => boolean
}

const LIMITS: Limits = { maxBytes: MAX_UPLOAD_BYTES, timeoutMs: 15_000, isAllowed: isPublicAddress }
const MAX_REDIRECTS = 5
const HEADERS = { Accept: 'image/*', 'User-Agent': 'Vitrina' }

export class DownloadFailure extends Error {
  constructor(readonly reason: 'notALink' | 'private' | 'tooLarge' | 'tooSlow' | 'unreachable') {
    super(reason)
  }
}

/** The socket connects to the very addresses checked here, so a name can't change in between. */
function guardedLookup({ isAllowed }: Limits): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, [])
      const addresses = Array.isArray(found) ? found.map(({ address }) => address) : [found]
      if (addresses.every(isAllowed)) done(null, found, family)
      else done(new DownloadFailure('private'), [])
    })
}

function webAddress(link: string, base?: URL): URL {
  const url = URL.canParse(link, base?.href) ? new URL(link, base) : null
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new DownloadFailure('notALink')
  return url
}

function get(url: URL, limits: Limits, signal: AbortSignal): Promise<IncomingMessage> {
  // A host that is already an address is never looked up.
  const host = url.hostname.replace(/^\[|\]$/g, '')
  if (isIP(host) && !limits.isAllowed(host)) throw new DownloadFailure('private')

  const options = { agent: false, headers: HEADERS, lookup: guardedLookup(limits), signal }
  const client = url.protocol === 'https:' ? https : http
  return new Promise((resolve, reject) => client.get(url, options, resolve).on('error', reject))
}

async function readAll(response: IncomingMessage, { maxBytes }: Limits): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of response) {
    size += chunk.length
    if (size > maxBytes) throw new DownloadFailure('tooLarge')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

async function follow(link: string, limits: Limits, signal: AbortSignal): Promise<Buffer> {
  let url = webAddress(link)
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, limits, signal)
    const { statusCode = 0, headers } = response
    if (statusCode === 200) return readAll(response, limits)
    response.destroy()
    if (statusCode < 300 || statusCode > 399 || !headers.location) break
    url = webAddress(headers.location, url)
  }
  throw new DownloadFailure('unreachable')
}

/** Fetches a link that someone gave, from the public internet only. Throws `DownloadFailure`. */
export async function download(link: string, limits: Partial<Limits> = {}): Promise<Buffer> {
  const all = { ...LIMITS, ...limits }
  const signal = AbortSignal.timeout(all.timeoutMs)
  try {
    const bytes = await follow(link, all, signal)
    // An answer that gives no length just ends when time runs out.
    signal.throwIfAborted()
    return bytes
  } catch (error) {
    if (error instanceof DownloadFailure) throw error
    throw new DownloadFailure(signal.aborted ? 'tooSlow' : 'unreachable')
  }
}
