import type { Endpoint } from 'payload'
import { endpoint } from '../lib/endpoint'
import { Refusal } from '../lib/refusal'

/** Among a collection's endpoints, this takes the place of Payload's own route of that name. */
export function closedRoute(method: Endpoint['method'], path: string): Endpoint {
  return endpoint({
    method,
    path,
    access: 'anyone',
    handle: () => Promise.reject(new Refusal('forbidden')),
  })
}
