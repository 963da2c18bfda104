import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../lib/refusal'
import { stored } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

/** The id of the buyer's record. Anyone can type any email, so a record that exists is left as it is. */
export async function ensureCustomer(
  req: PayloadRequest,
  { email, name, phone }: { email: string; name: string; phone?: string | null },
): Promise<string> {
  const now = new Date()
  const customer = await stored(req.payload, 'customers').findOneAndUpdate(
    { email },
    { $setOnInsert: { name, phone, createdAt: now, updatedAt: now } },
    { ...sessionOf(req), upsert: true, returnDocument: 'after' },
  )
  return String(orNotFound(customer)._id)
}
