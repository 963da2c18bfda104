import type { CollectionSlug, PayloadRequest, Where } from 'payload'
import type { User } from '../../../payload-types'
import { dropQueuedEmails } from '../../../platform/mail/queue-email'
import { readAccount } from '../store/accounts'
import { deleteCustomer } from '../store/customers'
import { revokeLinks } from '../store/links'

/** The keys that a person's records are filed under. A guest has no user, and a walk-in no email. */
export interface Person {
  user?: User
  email?: string
  customerId?: string
}

/** One kind of thing that the shop stores about a person. Downloads and erasure walk all of them. */
export interface PersonalData {
  /** The MongoDB collections that hold it. */
  keptIn: string[]
  /** Its part of the person's file, or null if it is not for them to read. */
  download: ((req: PayloadRequest, person: Person) => Promise<object>) | null
  /** Deletes it or makes it anonymous, in the caller's transaction. */
  erase: (req: PayloadRequest, person: Person) => Promise<void>
}

declare module '../../../platform/registry/module' {
  interface Module {
    personalData?: PersonalData[]
  }
}

/** For Payload's `find`. */
export const EVERY_MATCH = { pagination: false, depth: 0 } as const

/** One at a time, because Payload's bulk delete reports a failure and goes on. */
export async function deleteEach(
  req: PayloadRequest,
  collection: CollectionSlug,
  where: Where,
): Promise<void> {
  const { docs } = await req.payload.find({ collection, where, req, ...EVERY_MATCH })
  for (const { id } of docs) await req.payload.delete({ collection, id, depth: 0, req })
}

const account: PersonalData = {
  keptIn: ['users', 'accounts', 'second-factors'],
  async download(req, { user }) {
    if (!user) return {}
    const { phone, addresses, basket } = await readAccount(req, user)
    const profile = { email: user.email, name: user.name, phone, createdAt: user.createdAt }
    return { profile, addresses, ...basket }
  },
  async erase(req, { user }) {
    // Its hooks delete the other two.
    if (user) await req.payload.delete({ collection: 'users', id: user.id, req })
  },
}

const customer: PersonalData = {
  keptIn: ['customers'],
  async download(req, { email, customerId }) {
    if (!customerId) return email ? { customer: null } : {}
    const select = { name: true, email: true, phone: true, createdAt: true } as const
    return {
      customer: await req.payload.findByID({
        collection: 'customers',
        id: customerId,
        select,
        req,
      }),
    }
  },
  async erase(req, { customerId }) {
    if (customerId) await deleteCustomer(req, customerId)
  },
}

const inboxMessages: PersonalData = {
  keptIn: ['messages'],
  async download(req, { email, customerId }) {
    if (!email) return customerId ? { messages: [] } : {}
    const { docs } = await req.payload.find({
      collection: 'messages',
      where: { email: { equals: email } },
      select: { name: true, subject: true, message: true, createdAt: true },
      req,
      ...EVERY_MATCH,
    })
    return { messages: docs }
  },
  async erase(req, { email }) {
    if (email) await deleteEach(req, 'messages', { email: { equals: email } })
  },
}

const emails: PersonalData = {
  keptIn: ['account-links', 'mailbox', 'payload-jobs'],
  // Their links open accounts and orders.
  download: null,
  async erase(req, { email }) {
    if (!email) return
    await revokeLinks(req, email)
    // The shop's copy of a contact message has its writer as the address to reply to.
    await deleteEach(req, 'mailbox', {
      or: [{ to: { equals: email } }, { replyTo: { equals: email } }],
    })
    await dropQueuedEmails(req, email)
  },
}

export const peopleData = [account, customer, inboxMessages, emails]
