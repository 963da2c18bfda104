import { isLocale } from '@vitrina/shared/i18n/locales'
import { can, type Permission } from '@vitrina/shared/people/roles'
import {
  ANY_CARD,
  EVERYTHING,
  QUERY_HEADER,
  TAGS_HEADER,
  writeTags,
} from '@vitrina/shared/platform/cache-tags'
import type { Endpoint, PayloadRequest } from 'payload'
import { answerTags } from './answer-tags'
import { setLanguage } from './language'
import { once } from './once'
import { Refusal } from './refusal'
import { refusalResponse } from './refusal-response'
import { queryNamesRead } from './request-input'

interface Route {
  method: Endpoint['method']
  path: string
  access: 'anyone' | 'signedIn' | Permission
  /** It sees to its `Idempotency-Key` itself, as an order does, which keeps it for good. */
  keepsOwnKey?: boolean
  /** Gives a `Response`, a value to send as JSON, or nothing for a 204. */
  handle: (req: PayloadRequest) => Promise<unknown>
}

function checkAccess({ user }: PayloadRequest, access: Route['access']): void {
  if (access === 'anyone') return
  if (!user) throw new Refusal('unauthorized')
  if (access !== 'signedIn' && !can(user, access)) throw new Refusal('forbidden')
}

/** One of the shop's own routes. It speaks the language of `?locale=`, else of Accept-Language. */
export function endpoint({ method, path, access, keepsOwnKey, handle }: Route): Endpoint {
  async function answer(req: PayloadRequest): Promise<Response> {
    const result = await handle(req)
    if (result === undefined) return new Response(null, { status: 204 })
    return result instanceof Response ? result : Response.json(result)
  }

  return {
    method,
    path,
    handler: async (req) => {
      try {
        const locale = req.searchParams.get('locale')
        if (isLocale(locale)) await setLanguage(req, locale)
        checkAccess(req, access)
        const response = await (keepsOwnKey ? answer(req) : once(req, () => answer(req)))
        if (!response.headers.has('Cache-Control'))
          response.headers.set('Cache-Control', 'no-store')
        return response
      } catch (error) {
        return refusalResponse(req, error)
      }
    },
  }
}

interface PublicRoute<View> {
  path: string
  handle: (req: PayloadRequest) => Promise<View>
  /** What it shows of products. Unless it says, any change to a card outdates it. */
  tags?: (view: View, req: PayloadRequest) => string[]
}

/** For an answer with no products, or whose parts name those that they show with `tagAnswer`. */
export const noFurtherTags = (): string[] => []

/** A read that is the same for everyone, so the storefront may keep its answer. */
export function publicEndpoint<View>({ path, handle, tags }: PublicRoute<View>): Endpoint {
  return endpoint({
    method: 'get',
    path,
    access: 'anyone',
    handle: async (req) => {
      req.user = null
      const view = await handle(req)
      const shown = tags?.(view, req) ?? [ANY_CARD]
      const names = queryNamesRead(req)
      const body = Buffer.from(JSON.stringify(view))
      return new Response(body, {
        headers: {
          'Content-Type': 'application/json',
          // With it, the answer leaves in one write.
          'Content-Length': String(body.length),
          'Cache-Control': 'no-cache',
          [TAGS_HEADER]: writeTags([EVERYTHING, ...shown, ...answerTags(req)]),
          ...(names && { [QUERY_HEADER]: writeTags(names) }),
        },
      })
    },
  })
}
