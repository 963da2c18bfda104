import { can } from '@vitrina/shared/people/roles'
import type { Change } from '@vitrina/shared/platform/activity'
import type { PayloadRequest } from 'payload'
import { logActivity } from '../../../platform/activity/activity-log'
import { inTransaction } from '../../../platform/database/transaction'
import { attachment } from '../../../platform/http/attachment'
import { orNotFound, Refusal } from '../../../platform/http/refusal'
import { registered } from '../../../platform/registry/module'
import { findUser, signedInUser } from '../sign-in/find-user'
import { confirmPassword } from '../sign-in/passwords'
import { ownsEmail } from '../store/accounts'
import { findCustomer, findCustomerByEmail } from '../store/customers'
import type { Person } from './personal-data'

/** What is filed under an unverified address may be someone else's. */
async function signedInPerson(req: PayloadRequest): Promise<Person> {
  const user = signedInUser(req)
  if (!(await ownsEmail(req, user))) return { user }
  const customer = await findCustomerByEmail(req, user.email)
  return { user, email: user.email, customerId: customer?._id.toString() }
}

async function customerAsPerson(req: PayloadRequest, customerId: string): Promise<Person> {
  return { customerId, email: orNotFound(await findCustomer(req, customerId)).email }
}

async function emailAsPerson(req: PayloadRequest, email: string): Promise<Person> {
  return { email, customerId: (await findCustomerByEmail(req, email))?._id.toString() }
}

/** The person under each email of a record that was merged into theirs, unless it is someone's again. */
async function formerSelves(req: PayloadRequest, { customerId }: Person): Promise<Person[]> {
  const selves: Person[] = []
  for (const email of (await findCustomer(req, customerId ?? ''))?.formerEmails ?? [])
    if (!(await findCustomerByEmail(req, email)) && !(await findUser(req, email)))
      selves.push({ email })
  return selves
}

async function gather(req: PayloadRequest, person: Person): Promise<object> {
  const file = {}
  for (const data of registered(req.payload, 'personalData')) {
    Object.assign(file, await data.download(req, person))
  }
  return file
}

async function download(req: PayloadRequest, person: Person, name: string): Promise<Response> {
  const formerEmails = []
  for (const self of await formerSelves(req, person))
    formerEmails.push({ email: self.email, ...(await gather(req, self)) })
  const file = { ...(await gather(req, person)), ...(formerEmails.length > 0 && { formerEmails }) }
  return attachment(JSON.stringify(file, null, 2), name, 'application/json; charset=utf-8')
}

/** It refuses one of the team. The log never names the person, even as the one who did it. */
async function erase(
  req: PayloadRequest,
  person: Person,
  what: 'account' | 'customer',
): Promise<void> {
  if (can(person.user, 'backOffice')) throw new Refusal('forbidden')
  const changes: Change[] = [{ what }]
  for (const self of [...(await formerSelves(req, person)), person])
    for (const data of registered(req.payload, 'personalData'))
      changes.push(...((await data.erase(req, self)) ?? []))
  const by = what === 'account' ? null : signedInUser(req).email
  await logActivity(req, { kind: 'erasure', subject: '', changes, by })
}

export async function downloadOwnData(req: PayloadRequest): Promise<Response> {
  return download(req, await signedInPerson(req), 'account.json')
}

/** For staff, who get the shop's records of a customer and nothing of their account. */
export async function downloadCustomerData(req: PayloadRequest, id: string): Promise<Response> {
  return download(req, await customerAsPerson(req, id), `customer-${id}.json`)
}

/** All or nothing. */
export async function eraseAccount(outer: PayloadRequest, password: string): Promise<void> {
  await confirmPassword(outer, password)
  await inTransaction(outer, async (req) => erase(req, await signedInPerson(req), 'account'))
}

/** All or nothing, with the account that has their email. */
function eraseForStaff(
  outer: PayloadRequest,
  find: (req: PayloadRequest) => Promise<Person>,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    const person = await find(req)
    const user = person.email ? await findUser(req, person.email) : undefined
    await erase(req, { ...person, user }, 'customer')
  })
}

export function eraseCustomer(outer: PayloadRequest, id: string): Promise<void> {
  return eraseForStaff(outer, (req) => customerAsPerson(req, id))
}

// Someone who only left her email in a form has no customer's record to go by.

export async function downloadDataOf(req: PayloadRequest, email: string): Promise<Response> {
  return download(req, await emailAsPerson(req, email), 'person.json')
}

export function eraseDataOf(outer: PayloadRequest, email: string): Promise<void> {
  return eraseForStaff(outer, (req) => emailAsPerson(req, email))
}
