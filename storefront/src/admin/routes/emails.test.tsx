import { screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import { site } from '~/testing/site-fixture'
import * as failedEmails from './failed-emails'
import * as inbox from './inbox'
import * as signedIn from './signed-in'
import * as team from './team'

const createdAt = '2026-01-05T18:00:00Z'
const message = {
  ...{ id: 'm', name: 'Ana', email: 'ana@example.com', subject: 'Sizes', message: 'Any in L?' },
  ...{ locale: 'en', handled: false, createdAt },
}
const failure = {
  ...{ id: 'f', to: message.email, subject: 'Your reply', createdAt },
  ...{ state: 'stopped', reason: '550 No such mailbox', about: '/admin/messages?open=m' },
}
const answer = (path, body) => http.get(path, () => HttpResponse.json(body))

async function open(url, { sendsEmail = true, failures = [], replies = [] } = {}) {
  const sent = []
  const shown = { ...message, replies, handled: replies.length > 0 }
  mockApi.use(
    answer('/api/shop/site', { ...site, sendsEmail }),
    answer('/api/users/me', { user: { email: 'owner@example.com', role: 'admin' } }),
    answer('/api/messages', { docs: [shown], page: 1, totalPages: 1 }),
    answer('/api/messages/m', shown),
    answer('/api/staff/team', { members: [] }),
    http.get('/api/staff/failed-emails', ({ request }) => {
      const about = new URL(request.url).searchParams.get('about')
      const asked = failures.filter((each) => !about || each.about === about)
      return HttpResponse.json(listOf(sent[0] ? [] : asked))
    }),
    http.all('/api/staff/*', ({ request }) => {
      sent.push(`${request.method} ${new URL(request.url).pathname}`)
      return HttpResponse.json({ members: [] })
    }),
  )
  const pages = {
    '/admin/messages': inbox,
    '/admin/team': team,
    '/admin/failed-emails': failedEmails,
  }
  return { sent, ...(await renderRoute(pages, { url, layout: signedIn })) }
}

test.each([
  [true, 'Send reply', 'Sending your reply'],
  [false, 'Save without sending', 'Reply saved, and not sent'],
])('a reply is never called sent, with a mail server: %s', async (sendsEmail, button, outcome) => {
  const { user } = await open('/admin/messages?open=m', { sendsEmail })
  await user.type(await screen.findByLabelText(/Your reply/), 'Yes & two')
  expect(screen.queryByText('Open in my own email')?.getAttribute('href')).toBe(
    sendsEmail ? undefined : 'mailto:ana%40example.com?subject=Re%3A%20Sizes&body=Yes%20%26%20two',
  )
  await user.click(screen.getByText(button))
  expect(await screen.findByText(outcome)).toBeInTheDocument()
})

test('a reply that had no mail server stays marked as not sent', async () => {
  const replies = [{ text: 'Yes', by: 'owner@example.com', sentAt: createdAt, unsent: true }]
  await open('/admin/messages', { replies })
  expect(await screen.findByText('Reply not sent')).toBeVisible()
  expect(screen.queryByText('Answered')).toBeNull()
})

test('a failed reply shows in the inbox and in its conversation, where it is retried', async () => {
  const { user, sent } = await open('/admin/messages?open=m', { failures: [failure] })
  expect(await screen.findByText('1 email couldn’t be sent')).toHaveAttribute(
    'href',
    '/admin/failed-emails',
  )
  await screen.findByText('550 No such mailbox')
  await user.click(screen.getByText('Try again'))
  await waitFor(() => expect(screen.queryByText('550 No such mailbox')).toBeNull())
  expect(sent).toEqual(['POST /api/staff/failed-emails/f/retry'])
})

test('a conversation leaves out the same person’s other emails, which link to their order', async () => {
  const ofOrder = { ...failure, id: 'g', subject: 'Order #7', about: '/admin/orders/7' }
  const { user } = await open('/admin/messages?open=m', { failures: [failure, ofOrder] })
  await screen.findByText(/Check the address/)
  expect(screen.queryByText('Order #7')).toBeNull()

  await user.click(await screen.findByText('2 emails couldn’t be sent'))
  expect(await screen.findByText('Order #7')).toHaveAttribute('href', '/admin/orders/7')
})

test('an open message is no part of the list’s request', async () => {
  const { user } = await open('/admin/messages')
  await screen.findByText('Sizes')
  const asked = new Set()
  mockApi.use(http.get('/api/messages', ({ request }) => void asked.add(request.url)))
  await user.click(screen.getByText('Sizes'))
  await user.type(await screen.findByLabelText(/Your reply/), 'Yes')
  await user.click(screen.getByText('Send reply'))
  await screen.findByText('Sending your reply')
  // So the list that a reply refreshes is the one that shows afterwards.
  expect([...asked]).toEqual([expect.not.stringContaining('open=')])
})

test.each([
  [true, 'Send invitation', 'Sending the invitation to eva@example.com'],
  [false, 'Create invitation', 'The invitation to eva@example.com was not sent'],
])('an invitation is never called sent, with a mail server: %s', async (sendsEmail, ...words) => {
  const { user } = await open('/admin/team', { sendsEmail })
  await user.click(await screen.findByText('Invite'))
  await user.type(screen.getByLabelText(/Email/), 'eva@example.com')
  await user.click(screen.getByText(words[0]))
  expect(await screen.findByText(words[1])).toBeInTheDocument()
})

test('an email whose link has expired can only be discarded, after a question', async () => {
  const failures = [{ ...failure, state: 'expired' }]
  const { user, sent } = await open('/admin/failed-emails', { failures })
  await user.click(await screen.findByText('Discard'))
  expect(screen.queryByText('Try again')).toBeNull()
  expect(sent).toEqual([])

  await user.click(within(document.querySelector('dialog')).getByText('Discard'))
  expect(await screen.findByText('No email has failed')).toBeVisible()
  expect(sent).toEqual(['DELETE /api/staff/failed-emails/f'])
})
