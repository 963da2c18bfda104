import { Agent, request, type IncomingHttpHeaders, type RequestOptions } from 'node:http'
import { urlToHttpOptions } from 'node:url'
import { CmsDown, type CmsPulse } from './cms-pulse'

// Under the CMS's five seconds, or a request could go out on a connection that it is closing.
const IDLE_CONNECTION_MS = 3000

export const createCmsAgent = (): Agent =>
  new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS })

export interface CmsAnswer {
  status: number
  headers: IncomingHttpHeaders
  body: Buffer
}

/** For requests that are safe to repeat. It waits for a busy CMS, and not for one that is down. */
export type AskCms = (
  path: string,
  options?: Pick<RequestOptions, 'method' | 'headers'> & { body?: string },
) => Promise<CmsAnswer>

export function cmsAsker(cmsUrl: URL, pulse: CmsPulse): AskCms {
  const { hostname, port } = urlToHttpOptions(cmsUrl)
  const agent = createCmsAgent()

  return function ask(path, options) {
    if (pulse.isDown) return Promise.reject(new CmsDown())
    return new Promise((resolve, reject) => {
      const asking = request({ ...options, hostname, port, path, agent }, (response) => {
        const { statusCode: status = 502, headers } = response
        const parts: Buffer[] = []
        response
          .on('data', (part: Buffer) => parts.push(part))
          .on('end', () => resolve({ status, headers, body: Buffer.concat(parts) }))
          .on('error', reject)
      })
      const stop = pulse.onDown(() => asking.destroy(new CmsDown()))
      asking.on('close', stop).on('error', (error: NodeJS.ErrnoException) => {
        const wasClosing = asking.reusedSocket && error.code === 'ECONNRESET'
        if (wasClosing) resolve(ask(path, options))
        else reject(error)
      })
      asking.end(options?.body)
    })
  }
}
