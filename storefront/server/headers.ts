import type { RequestHandler } from 'express'
import { localeInPath } from '../src/lib/locale-path'
import { isPrivatePath } from './paths'

export const PRIVATE_HEADERS = { 'cache-control': 'no-store', 'referrer-policy': 'no-referrer' }

export const securityHeaders: RequestHandler = (_request, response, next) => {
  response.set({
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'SAMEORIGIN',
    'Referrer-Policy': 'strict-origin-when-cross-origin',
  })
  next()
}

export const pageHeaders: RequestHandler = (request, response, next) => {
  response.set(isPrivatePath(request.url) ? PRIVATE_HEADERS : { 'Cache-Control': 'no-cache' })
  if (!localeInPath(request.url)) response.vary('Cookie').vary('Accept-Language')
  next()
}
