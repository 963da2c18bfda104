import { asRecord } from '@vitrina/shared/platform/is-record'
import { APIError, type AfterErrorHook } from 'payload'
import { Refusal } from './refusal'

const WHEN_UNKNOWN_SECONDS = 60

/** The header that goes with every 429, from the `retryAt` of a refusal or of an APIError's data. */
export function retryAfter(error: unknown): { 'Retry-After': string } | undefined {
  if (!(error instanceof Refusal || error instanceof APIError) || error.status !== 429) return
  const { retryAt } = error instanceof Refusal ? error.details : asRecord(error.data)
  const seconds =
    retryAt instanceof Date ? (retryAt.getTime() - Date.now()) / 1000 : WHEN_UNKNOWN_SECONDS
  return { 'Retry-After': String(Math.max(1, Math.ceil(seconds))) }
}

/** For Payload's own routes, such as signing in. */
export const addRetryAfter: AfterErrorHook = ({ error, req }) => {
  const header = retryAfter(error)
  if (header) req.responseHeaders = new Headers(header)
}
