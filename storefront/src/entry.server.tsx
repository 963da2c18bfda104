import type { Readable } from 'node:stream'
import { CacheProvider } from '@emotion/react'
import { everyPageCatalog } from '@vitrina/shared/i18n/catalogs'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { parseCatalog } from '@vitrina/shared/i18n/parse-messages'
import type { PropsWithChildren, ReactNode } from 'react'
import { preload } from 'react-dom'
import { prerenderToNodeStream } from 'react-dom/static'
import { isRouteErrorResponse, ServerRouter, type EntryContext } from 'react-router-dom'
import { createNonce, hashScripts, POLICY_HEADER } from './lib/content-policy'
import { inlineCode } from './lib/early/inline-script'
import { logError } from './lib/log-error'
import { ServerRequest } from './lib/page-query'
import { putPaintFirst } from './lib/paint-first'
import { requestLocale } from './lib/request-locale'
import { MESSAGE_FILES, shopMessages } from './lib/shop-messages'
import { CODE_RULES, noteCode } from './shop/sales/visits/note-code'
import { noteVisit, VISIT_RULES } from './shop/sales/visits/note-visit'
import { createStyleCache, styleTags } from './theme/page-styles'

Object.assign(shopMessages, parseCatalog(everyPageCatalog))

function PreloadMessages({ locale, children }: PropsWithChildren<{ locale: Locale }>): ReactNode {
  if (MESSAGE_FILES) preload(MESSAGE_FILES[locale], { as: 'fetch', crossOrigin: 'anonymous' })
  return children
}

const NOTE_VISIT = inlineCode({ run: noteVisit, input: VISIT_RULES })
const NOTE_CODE = inlineCode({ run: noteCode, input: CODE_RULES })

/** The script removes itself, so that React finds the head as it rendered it. */
function withVisitScript(html: string, nonce: string): string {
  const script = `<script nonce="${nonce}">document.currentScript.remove();${NOTE_VISIT};${NOTE_CODE}</script>`
  return html.replace('</head>', () => `${script}</head>`)
}

/** Sends each page whole, so it reads the same with or without JavaScript. */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  const nonce = createNonce()
  const styles = createStyleCache()
  const { prelude } = await prerenderToNodeStream(
    <CacheProvider value={styles}>
      <PreloadMessages locale={requestLocale(request)}>
        <ServerRequest value={request}>
          <ServerRouter context={context} url={request.url} nonce={nonce} />
        </ServerRequest>
      </PreloadMessages>
    </CacheProvider>,
    { progressiveChunkSize: Infinity, onError: logError },
  )
  const rendered = Buffer.concat(await (prelude as Readable).toArray()).toString()
  const { html, policy } = hashScripts(
    withVisitScript(putPaintFirst(rendered, nonce), nonce),
    nonce,
  )
  const styled = html.replace('</head>', () => `${styleTags(styles)}</head>`)

  // Hot reload needs what the policy forbids.
  if (import.meta.env.PROD) headers.set(POLICY_HEADER, policy)
  headers.set('Content-Type', 'text/html; charset=utf-8')
  return new Response(Buffer.from(styled), { status, headers })
}

/** A missing page or a visitor who left is no fault of the shop's. */
export function handleError(error: unknown, { request }: { request: Request }): void {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) logError(error)
}
