import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../lib/refusal'
import { sessionOf } from '../../lib/transaction'
import { customers } from '../customers/stored-customer'

/**
 * The id of the buyer's record. Anyone can type any email, so a record that exists is left as it is.
 * Without an email it takes both name and phone to be the same person.
 */
export async function ensureCustomer(
  req: PayloadRequest,
  { email, name, phone }: { email: string | null; name: string; phone?: string | null },
): Promise<string> {
  const now = new Date()
  const withoutEmail = phone ? { phone, name, email: { $exists: false } } : { _id: new ObjectId() }
  const customer = await customers(req.payload).findOneAndUpdate(
    email ? { email } : withoutEmail,
    { $setOnInsert: { name, phone, createdAt: now, updatedAt: now } },
    { ...sessionOf(req), upsert: true, returnDocument: 'after' },
  )
  return String(orNotFound(customer)._id)
}
