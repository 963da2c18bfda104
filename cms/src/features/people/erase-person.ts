import { LOCALES } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/messages/translate'
import { can } from '@vitrina/shared/people/roles'
import { ObjectId } from 'mongodb'
import type { CollectionSlug, PayloadRequest, Where } from 'payload'
import { orNotFound, Refusal } from '../../lib/refusal'
import { database, stored } from '../../lib/stored'
import { inTransaction, sessionOf } from '../../lib/transaction'
import { revokeLinks } from '../accounts/links'
import { findUser } from './find-user'

/** A guest has no account, a visitor who wrote no customer record, and a counter sale no email. */
type Person = { email: string } | { customerId: string }

/** One at a time, because Payload's bulk delete reports a failure and goes on. */
async function deleteEach(req: PayloadRequest, slug: CollectionSlug, where: Where): Promise<void> {
  const scope = { collection: slug, depth: 0, req }
  const { docs } = await req.payload.find({ ...scope, where, pagination: false })
  for (const { id } of docs) await req.payload.delete({ ...scope, id })
}

async function eraseCustomer(req: PayloadRequest, customer: ObjectId): Promise<void> {
  await deleteEach(req, 'reviews', { customer: { equals: String(customer) } })
  const orders = database(req.payload).collection('orders')
  for (const locale of LOCALES) {
    const anonymised = {
      // The request's hash would confirm a guess at who ordered.
      $set: { buyer: { name: translate(locale, 'account.anonymous') }, requestHash: 'erased' },
      $unset: {
        customer: true,
        address: true,
        note: true,
        invoice: true,
        shipment: true,
        clientHash: true,
      },
    } as const
    await orders.updateMany({ customer, locale }, anonymised, sessionOf(req))
  }
  await stored(req.payload, 'customers').deleteOne({ _id: customer }, sessionOf(req))
}

async function eraseEmail(req: PayloadRequest, email: string): Promise<void> {
  const user = await findUser(req, email)
  if (can(user, 'backOffice')) throw new Refusal('forbidden')
  if (user) await req.payload.delete({ collection: 'users', id: user.id, req })

  await revokeLinks(req, email)
  await deleteEach(req, 'messages', { email: { equals: email } })
  // The shop's copy of a contact message has its writer as the address to reply to.
  await deleteEach(req, 'mailbox', {
    or: [{ to: { equals: email } }, { replyTo: { equals: email } }],
  })
  await database(req.payload)
    .collection('payload-jobs')
    .deleteMany({ $or: [{ 'input.to': email }, { 'input.replyTo': email }] }, sessionOf(req))
}

/** Forgets a shopper, all or nothing. Their orders stay, anonymised. It refuses one of the team. */
export function erasePerson(outer: PayloadRequest, person: Person): Promise<void> {
  return inTransaction(outer, async (req) => {
    const filter = 'email' in person ? person : { _id: new ObjectId(person.customerId) }
    const customer = await stored(req.payload, 'customers').findOne(filter, sessionOf(req))
    const { email } = 'email' in person ? person : orNotFound(customer)
    if (email) await eraseEmail(req, email)
    if (customer) await eraseCustomer(req, customer._id)
  })
}
