import { can, type Role } from '@vitrina/shared/people/roles'
import type { PayloadRequest } from 'payload'
import { Refusal } from '../../lib/refusal'
import { inTransaction } from '../../lib/transaction'

/** `customer` removes the member. Their user stays, so that what they did keeps their name. */
export function changeRole(outer: PayloadRequest, id: string, role: Role): Promise<void> {
  return inTransaction(outer, async (req) => {
    const member = { collection: 'users', id, req } as const
    const user = await req.payload.findByID({ ...member, disableErrors: true })
    if (!can(user, 'backOffice')) throw new Refusal('not_found')
    await req.payload.update({ ...member, data: { role } })
  })
}
