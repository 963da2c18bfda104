import type { Role } from '@vitrina/shared/people/roles'
import useSWR, { type SWRResponse } from 'swr'
import type { ApiError } from '~/lib/api-error'

export type Person = { id: string; email: string; name?: string | null; role: Role }
/** `exp` is when the sign-in ends, in seconds since 1970. */
export type Session = { user: Person | null; exp?: number }

export const SESSION_PATH = '/api/users/me'

/** The cookie is httpOnly, so only the server knows who is signed in. */
export function useSession(): SWRResponse<Session, ApiError> {
  return useSWR<Session, ApiError>(SESSION_PATH)
}
