import type { Change } from '@vitrina/shared/platform/activity'
import type { CollectionSlug, PayloadRequest, Where } from 'payload'
import type { User } from '../../../payload-types'
import { listSignIns } from '../sign-in/open-sign-ins'
import { readAccount } from '../store/accounts'
import { deleteCustomer } from '../store/customers'
import { DEVICES } from '../store/devices'
import { findIdentitiesOf, IDENTITIES } from '../store/identities'
import { readFactor } from '../store/second-factors'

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
  /** Its part of the person's file. */
  download: (req: PayloadRequest, person: Person) => Promise<object>
  /** Deletes it or makes it anonymous, in the caller's transaction. Gives what must wait, for the log. */
  erase: (req: PayloadRequest, person: Person) => Promise<Change[]> | Promise<void>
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
  keptIn: ['users', 'accounts', 'second-factors', IDENTITIES, DEVICES],
  async download(req, { user }) {
    if (!user) return {}
    const { phone, addresses, basket } = await readAccount(req, user)
    const profile = { email: user.email, name: user.name, phone, createdAt: user.createdAt }
    const identities = (await findIdentitiesOf(req, user.id)).map(
      ({ provider, issuer, name, linkedAt }) => ({ provider, issuer, name, linkedAt }),
    )
    const signIns = (await listSignIns(req, user)).map(({ browser, system, startedAt }) => ({
      browser,
      system,
      startedAt,
    }))
    const secondStepPhone = (await readFactor(req, user.id))?.phone
    return { profile, addresses, ...basket, identities, signIns, secondStepPhone }
  },
  async erase(req, { user }) {
    // Its hooks delete the rest.
    if (user) await req.payload.delete({ collection: 'users', id: user.id, req })
  },
}

const customer: PersonalData = {
  keptIn: ['customers'],
  async download(req, { user, email, customerId }) {
    if (!customerId) return email ? { customer: null } : {}
    const select = {
      name: true,
      email: true,
      phone: true,
      createdAt: true,
      marketing: true,
      addresses: true,
      // Staff write them for each other, so staff decide what of them to hand over.
      ...(!user && { notes: true as const }),
    } as const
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

export const peopleData = [account, customer, inboxMessages]
