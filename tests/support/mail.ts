import { setTimeout as sleep } from 'node:timers/promises'
import { succeed } from './api'
import { asOwner } from './people'

/** What the local mailbox holds for an address, newest first. `links` are the buttons' addresses. */
export async function emailsTo(to: string) {
  const query = new URLSearchParams({ 'where[to][equals]': to, sort: '-createdAt', limit: '100' })
  const { docs } = await succeed((await asOwner()).get(`/mailbox?${query}`))
  return docs.map((email) => ({ ...email, links: email.text.match(/(?<=:\n)https?:\S+/g) ?? [] }))
}

export async function waitForEmail(to: string, subject = /./) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(150)) {
    const email = (await emailsTo(to)).find((candidate) => subject.test(candidate.subject))
    if (email) return email
  }
  throw new Error(`No email to ${to} with a subject like ${subject}`)
}
