import { Agent, type ClientRequest, type IncomingMessage, type ServerResponse } from 'node:http'
import { createProxyServer } from 'httpxy'
import { limitedBody } from '../http/body-limit'
import { PRIVATE_HEADERS, retryHeaders } from '../http/headers'
import { isPrivatePath } from '../http/paths'
import { refuse } from '../http/refuse'
import { createCmsAgent } from './ask-cms'

interface Watchers {
  /** The visitor gets the answer once this is done. */
  onAnswer?: (answer: IncomingMessage) => Promise<void> | void
  /** In place of a 503. */
  onNoAnswer?: () => void
}

interface Relayed {
  /** Settles once the visitor has an answer's start, or has left. */
  answered: Promise<void>
  /** Stops waiting for the CMS. */
  cut: () => void
}

export type Relay = (
  request: IncomingMessage,
  response: ServerResponse,
  watchers?: Watchers,
) => Relayed

function passOn(request: IncomingMessage, answer: IncomingMessage, response: ServerResponse): void {
  const { statusCode = 502, headers } = answer
  const isPersonal = isPrivatePath(request.url ?? '/') || request.headers.authorization
  // These three are about the connection to the CMS.
  const { connection, 'keep-alive': keepAlive, 'transfer-encoding': encoding, ...own } = headers
  response.writeHead(statusCode, {
    ...retryHeaders(statusCode),
    ...own,
    ...(isPersonal && PRIVATE_HEADERS),
  })
  answer.pipe(response)
}

/** Streams a request to the CMS, and its answer back. */
export function createRelay(cmsUrl: URL): Relay {
  const sharedAgent = createCmsAgent()

  return (request, response, watchers = {}) => {
    const { onAnswer, onNoAnswer = () => refuse(request, response, 'unavailable') } = watchers
    const proxy = createProxyServer({ target: cmsUrl.origin, selfHandleResponse: true })
    let outgoing: ClientRequest | undefined
    let incoming: IncomingMessage | undefined
    // Node has answered it already, and with it the proxy would not give us its request.
    delete request.headers.expect

    function send(): Promise<void> {
      if (!request.headers['transfer-encoding'])
        return proxy.web(request, response, { agent: sharedAgent })

      // On a connection of its own, which is cut so that the CMS never takes a part for the whole.
      const agent = new Agent()
      const buffer = limitedBody(request, () => {
        refuse(request, response, 'too_large')
        agent.destroy()
      })
      return proxy.web(request, response, { agent, buffer })
    }

    function fail(): void {
      if (incoming && !incoming.readableEnded) response.destroy()
      else if (!response.headersSent) onNoAnswer()
    }

    const answered = new Promise<void>((resolve) => {
      proxy.on('proxyReq', (sent) => (outgoing = sent))
      proxy.on('proxyRes', (answer) => {
        incoming = answer
        Promise.resolve(onAnswer?.(answer))
          .then(() => (response.headersSent ? answer.destroy() : passOn(request, answer, response)))
          .catch(fail)
          .finally(resolve)
      })
      send().catch(fail).finally(resolve)
    })
    return {
      answered,
      cut() {
        if (!incoming?.complete) outgoing?.destroy()
      },
    }
  }
}
