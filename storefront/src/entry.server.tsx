import { renderToReadableStream } from 'react-dom/server'
import { isRouteErrorResponse, ServerRouter, type EntryContext } from 'react-router-dom'
import { createNonce, hashScripts, POLICY_HEADER } from './lib/content-policy'
import { logError } from './lib/log-error'
import { ServerRequest } from './lib/page-query'
import { putPaintFirst } from './lib/paint-first'
import { hoistStyles } from './theme/hoist-styles'

/** Sends each page whole, so it reads the same with or without JavaScript. */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  const nonce = createNonce()
  const stream = await renderToReadableStream(
    <ServerRequest value={request}>
      <ServerRouter context={context} url={request.url} nonce={nonce} />
    </ServerRequest>,
    { nonce, progressiveChunkSize: Infinity, onError: logError },
  )
  await stream.allReady
  const marked = putPaintFirst(hoistStyles(await new Response(stream).text()), nonce)
  const { html, policy } = hashScripts(marked, nonce)

  // Hot reload needs what the policy forbids.
  if (import.meta.env.PROD) headers.set(POLICY_HEADER, policy)
  headers.set('Content-Type', 'text/html; charset=utf-8')
  return new Response(html, { status, headers })
}

/** A missing page or a visitor who left is no fault of the shop's. */
export function handleError(error: unknown, { request }: { request: Request }): void {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) logError(error)
}
