import type { RequestHandler } from 'express'
import { localeInPath } from '../src/lib/locale-path'
import { isPrivatePath } from './paths'

export const PRIVATE_HEADERS = { 'cache-control': 'no-store', 'referrer-policy': 'no-referrer' }

export const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
  'referrer-policy': 'strict-origin-when-cross-origin',
}

export const securityHeaders: RequestHandler = (_request, response, next) => {
  response.set(SECURITY_HEADERS)
  next()
}

export const pageHeaders: RequestHandler = (request, response, next) => {
  response.set(isPrivatePath(request.url) ? PRIVATE_HEADERS : { 'Cache-Control': 'no-cache' })
  if (!localeInPath(request.url)) response.vary('Cookie').vary('Accept-Language')
  next()
}
