import { isLocale } from '@vitrina/shared/i18n/locales'
import { can, type Permission } from '@vitrina/shared/people/roles'
import type { Endpoint, PayloadRequest } from 'payload'
import { setLanguage } from './language'
import { Refusal } from './refusal'
import { refusalResponse } from './refusal-response'

interface Route {
  method: Endpoint['method']
  path: string
  access: 'anyone' | 'signedIn' | Permission
  /** Gives a `Response`, or a value to send as JSON. */
  handle: (req: PayloadRequest) => Promise<unknown>
}

function checkAccess({ user }: PayloadRequest, access: Route['access']): void {
  if (access === 'anyone') return
  if (!user) throw new Refusal('unauthorized')
  if (access !== 'signedIn' && !can(user, access)) throw new Refusal('forbidden')
}

/** One of the shop's own routes. It speaks the language of `?locale=`, else of Accept-Language. */
export function endpoint({ method, path, access, handle }: Route): Endpoint {
  return {
    method,
    path,
    handler: async (req) => {
      try {
        const locale = req.searchParams.get('locale')
        if (isLocale(locale)) await setLanguage(req, locale)
        checkAccess(req, access)
        const result = await handle(req)
        const response = result instanceof Response ? result : Response.json(result)
        if (!response.headers.has('Cache-Control'))
          response.headers.set('Cache-Control', 'no-store')
        return response
      } catch (error) {
        return refusalResponse(req, error)
      }
    },
  }
}
