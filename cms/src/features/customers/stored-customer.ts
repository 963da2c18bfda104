import { customerIdSchema } from '@vitrina/shared/customers/customer-schemas'
import { ObjectId, type Collection, type WithId } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { database } from '../../lib/stored'
import { sessionOf } from '../../lib/transaction'

export interface StoredCustomer {
  name: string
  /** Absent, and never null, for someone who gave none: the unique index skips only those. */
  email?: string
  phone?: string | null
  notes?: string | null
  createdAt: Date
  updatedAt: Date
}

export function customers(payload: Payload): Collection<StoredCustomer> {
  return database(payload).collection('customers')
}

export async function findCustomer(
  req: PayloadRequest,
  id: string,
): Promise<WithId<StoredCustomer> | null> {
  if (!customerIdSchema.safeParse(id).success) return null
  return customers(req.payload).findOne({ _id: new ObjectId(id) }, sessionOf(req))
}
