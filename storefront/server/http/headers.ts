import type { RequestHandler } from 'express'
import { contentPolicy, createNonce, POLICY_HEADER } from '../../src/lib/content-policy'
import { localeInPath } from '../../src/lib/locale-path'
import { isCmsPath, isFilePath, isPrivatePath } from './paths'

export const PRIVATE_HEADERS = { 'cache-control': 'no-store', 'referrer-policy': 'no-referrer' }

const RETRY_AFTER_SECONDS = 5

export function retryHeaders(status: number): Record<string, string> {
  return status === 503 ? { 'retry-after': String(RETRY_AFTER_SECONDS) } : {}
}

const SECURITY_HEADERS = {
  // The counter and the stockroom read barcodes with the camera.
  'permissions-policy': 'camera=(self), geolocation=(), microphone=()',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
  'referrer-policy': 'strict-origin-when-cross-origin',
}

const HTTPS_HEADERS = {
  ...SECURITY_HEADERS,
  // Without subdomains, which may be someone else's to run.
  'strict-transport-security': 'max-age=31536000',
  'cross-origin-opener-policy': 'same-origin',
}

export function securityHeaders(publicUrl: URL): Record<string, string> {
  return publicUrl.protocol === 'https:' ? HTTPS_HEADERS : SECURITY_HEADERS
}

/** Next finds the nonce in the request's header, and puts it on its scripts. */
export const cmsPolicy: RequestHandler = (request, response, next) => {
  if (isCmsPath(request.url) && !isFilePath(request.url)) {
    const policy = contentPolicy([`nonce-${createNonce()}`])
    request.headers[POLICY_HEADER] = policy
    response.set(POLICY_HEADER, policy)
  }
  next()
}

export const pageHeaders: RequestHandler = (request, response, next) => {
  response.set(isPrivatePath(request.url) ? PRIVATE_HEADERS : { 'Cache-Control': 'no-cache' })
  if (!localeInPath(request.url)) response.vary('Cookie').vary('Accept-Language')
  next()
}
