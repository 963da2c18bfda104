import { can } from '@vitrina/shared/people/roles'
import type { PayloadRequest } from 'payload'

/** Who did it, for a history. Null for a buyer, a provider or the shop itself. */
export function staffName({ user }: PayloadRequest): string | null {
  return user && can(user, 'sales') ? user.name || user.email : null
}
