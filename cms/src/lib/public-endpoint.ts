import { AVAILABILITY, EVERYTHING, TAGS_HEADER, writeTags } from '@vitrina/shared/cache/cache-tags'
import type { Endpoint, PayloadRequest } from 'payload'
import { endpoint } from './endpoint'

interface PublicRoute<View> {
  path: string
  handle: (req: PayloadRequest) => Promise<View>
  /** What it shows of stock. Unless it says, any product that sells out outdates it. */
  tags?: (view: View, req: PayloadRequest) => string[]
}

export const showsNoStock = (): string[] => []

/** A read that is the same for everyone, so the storefront may keep its answer. */
export function publicEndpoint<View>({ path, handle, tags }: PublicRoute<View>): Endpoint {
  return endpoint({
    method: 'get',
    path,
    access: 'anyone',
    handle: async (req) => {
      req.user = null
      const view = await handle(req)
      const shown = tags?.(view, req) ?? [AVAILABILITY]
      return Response.json(view, {
        headers: { 'Cache-Control': 'no-cache', [TAGS_HEADER]: writeTags([EVERYTHING, ...shown]) },
      })
    },
  })
}
