import { SIGN_IN_SECONDS } from '@vitrina/shared/people/sign-in'
import { HOUR_MS } from '@vitrina/shared/platform/durations'
import { useEffect } from 'react'
import { api } from '~/lib/api'

const REFRESH_EVERY_MS = HOUR_MS
const SIGNS_OF_USE = ['pointerdown', 'keydown'] as const

/** Extends a sign-in while someone uses it. A tab that is only left open lets it end. */
export function useSessionRefresh(exp: number | undefined): void {
  useEffect(() => {
    if (!exp) return
    let refreshedAt = (exp - SIGN_IN_SECONDS) * 1000

    function refresh(): void {
      if (Date.now() - refreshedAt < REFRESH_EVERY_MS) return
      refreshedAt = Date.now()
      // A miss costs nothing: days are left, and a sign-in that ended shows at the next request.
      api('/api/users/refresh-token', { method: 'POST' }).catch(() => undefined)
    }

    SIGNS_OF_USE.forEach((type) => addEventListener(type, refresh))
    return () => SIGNS_OF_USE.forEach((type) => removeEventListener(type, refresh))
  }, [exp])
}
