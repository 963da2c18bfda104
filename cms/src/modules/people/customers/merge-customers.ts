import { MAX_ADDRESSES } from '@vitrina/shared/people/account-views'
import { tidyAddress } from '@vitrina/shared/people/customer-address'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { PayloadRequest } from 'payload'
import { logActivity } from '../../../platform/activity/activity-log'
import { inTransaction } from '../../../platform/database/transaction'
import { invalidField, orNotFound, Refusal } from '../../../platform/http/refusal'
import { registered } from '../../../platform/registry/module'
import { findUser } from '../sign-in/find-user'
import {
  changeCustomer,
  consentOf,
  deleteCustomer,
  findCustomer,
  findCustomerByEmail,
  type StoredCustomer,
} from '../store/customers'
import { MAX_NOTES_LENGTH } from './customer-schemas'

/** What was filed under `from` is now `to`'s, who has this email. They are one where it only gains that. */
export type Refiling = { from: string; to: string; email?: string }

declare module '../../../platform/registry/module' {
  interface Module {
    onCustomerMerged?: ((req: PayloadRequest, refiling: Refiling) => Promise<void>)[]
  }
}

async function refile(req: PayloadRequest, refiling: Refiling, what: string): Promise<void> {
  for (const move of registered(req.payload, 'onCustomerMerged')) await move(req, refiling)
  // It names nobody, since the log outlasts an erasure.
  await logActivity(req, { kind: 'customers', subject: '', changes: [{ what }] })
}

/** Only to someone who has none: changing one would hand their orders to someone else. */
export function giveEmail(outer: PayloadRequest, id: string, email: string): Promise<void> {
  return inTransaction(outer, async (req) => {
    const customer = orNotFound(await findCustomer(req, id))
    if (customer.email === email) return
    if (customer.email) throw new Refusal('edited_meanwhile')
    if (await findCustomerByEmail(req, email)) throw invalidField('email', 'customers.email.taken')
    await changeCustomer(req, id, { email })
    await refile(req, { from: id, to: id, email }, 'emailGiven')
  })
}

/** The kept record's details win, and the other's name and phone go to the notes where they differ. */
export function mergedCustomer(
  kept: StoredCustomer,
  other: StoredCustomer,
): Partial<StoredCustomer> {
  const [email, phone] = [kept.email ?? other.email, kept.phone || other.phone]
  const unlike = [
    other.name !== kept.name && other.name,
    other.phone && other.phone !== phone && displayPhone(other.phone),
    other.email !== email && other.email,
  ]
  const notes = [kept.notes, other.notes, unlike.filter(Boolean).join(' · ')]
  const addresses = new Map(
    [...(kept.addresses ?? []), ...(other.addresses ?? [])].map((address) => [
      JSON.stringify(tidyAddress(address)),
      address,
    ]),
  )
  const formerEmails = [other.email, ...(kept.formerEmails ?? []), ...(other.formerEmails ?? [])]
  // A yes was given for one address. Otherwise the latest answer stands.
  const [marketing] = [kept, other]
    .filter((each) => !each.email || each.email === email || !each.marketing?.accepts)
    .flatMap((each) => consentOf(each) ?? [])
    .sort((a, b) => +b.at - +a.at)
  return {
    ...{ email, phone, marketing, addresses: [...addresses.values()] },
    notes: [...new Set(notes.filter(Boolean))].join('\n'),
    formerEmails: formerEmails.flatMap((each) => (each && each !== email ? each : [])),
    createdAt: kept.createdAt < other.createdAt ? kept.createdAt : other.createdAt,
    demo: Boolean(kept.demo && other.demo),
  }
}

/** All or nothing. `id` stays, with the orders and the rest of `otherId`, which goes. */
export function mergeCustomers(outer: PayloadRequest, id: string, otherId: string): Promise<void> {
  return inTransaction(outer, async (req) => {
    const [kept, other] = [
      orNotFound(await findCustomer(req, id)),
      await findCustomer(req, otherId),
    ]
    if (!other || id === otherId) throw invalidField('other', 'counter.customerGone')
    // An account finds its orders by its email.
    if (kept.email && other.email && (await findUser(req, other.email)))
      throw invalidField('other', 'customers.merge.hasAccount')

    const merged = mergedCustomer(kept, other)
    const { addresses = [], notes } = merged
    if (addresses.length > MAX_ADDRESSES || (notes ?? '').length > MAX_NOTES_LENGTH)
      throw invalidField('other', 'customers.merge.tooMuch')
    await deleteCustomer(req, otherId)
    await changeCustomer(req, id, merged)
    await refile(req, { from: otherId, to: id, email: merged.email }, 'merged')
  })
}
