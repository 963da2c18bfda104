import type { IncomingMessage } from 'node:http'
import { can } from '@vitrina/shared/people/roles'
import { LRUCache } from 'lru-cache'
import type { AskCms } from './ask-cms'
import { authorizationOf } from './cms-proxy'

const REMEMBER = { max: 2000, ttl: 5 * 60_000 }

export type IsStaff = (request: IncomingMessage) => Promise<boolean>

/** Anyone can send a token, so the CMS is asked whose it is. This decides turns, never access. */
export function recognizeStaff(ask: AskCms): IsStaff {
  const known = new LRUCache<string, boolean>({
    ...REMEMBER,
    async fetchMethod(authorization) {
      const { status, body } = await ask('/api/users/me?depth=0', { headers: { authorization } })
      return status === 200 ? can(JSON.parse(String(body)).user, 'backOffice') : undefined
    },
    // A token that was staff's a moment ago is good enough while the CMS is asked again.
    allowStale: true,
  })

  return async (request) => {
    const authorization = authorizationOf(request)
    return Boolean(authorization && (await known.fetch(authorization).catch(() => false)))
  }
}
