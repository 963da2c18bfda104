import { screen, waitFor, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { FakeEventSource, streamFails, streamSays } from '~/testing/fake-event-source'
import { mockApi } from '~/testing/mock-api'
import { listOf } from '~/testing/product-fixtures'
import { renderRoute } from '~/testing/render-route'
import * as inbox from './inbox'
import * as signedIn from './signed-in'

const staff = { email: 'staff@example.com', role: 'staff' }
const message = (subject) => ({
  ...{ id: subject, subject, name: 'Ana', email: 'ana@example.com', message: '¿Encoge?' },
  ...{ locale: 'es', handled: false, createdAt: '2027-01-01T01:50:00Z' },
})

async function openInbox() {
  const shop = { user: staff, subjects: ['Sizes'], asked: 0 }
  mockApi.use(
    http.get('/api/users/me', () => HttpResponse.json({ user: shop.user })),
    http.get('/api/staff/failed-emails', () => HttpResponse.json(listOf([]))),
    http.get('/api/messages/count', () => HttpResponse.json({ totalDocs: shop.subjects.length })),
    http.get('/api/messages/:id', ({ params }) => HttpResponse.json(message(params.id))),
    http.get('/api/messages', () => {
      shop.asked++
      return HttpResponse.json({ docs: shop.subjects.map(message), page: 1, totalPages: 1 })
    }),
  )
  const url = '/admin/messages'
  const { user } = await renderRoute({ [url]: inbox }, { url, layout: signedIn })
  await screen.findByText('Sizes')
  return { shop, user }
}

test('a screen fetches again for its own topics only', async () => {
  const { shop } = await openInbox()
  streamSays('change', { topic: 'stock' })
  shop.subjects.push('Washing')
  streamSays('change', { topic: 'messages' })
  expect(await screen.findByText('Washing')).toBeVisible()
  expect(shop.asked).toBe(2)
})

test('the menu counts the messages to answer, as they come and go', async () => {
  const { shop } = await openInbox()
  const link = await screen.findByLabelText('Messages 1')
  expect(link).toHaveTextContent('1')
  shop.subjects = []
  streamSays('change', { topic: 'messages' })
  await waitFor(() => expect(link.textContent).toBe(''))
})

test('it says when it is offline, and catches up when it is back', async () => {
  const { shop } = await openInbox()
  streamFails()
  expect(screen.getByText(/^Offline/)).toBeVisible()

  shop.subjects.push('Washing')
  dispatchEvent(new Event('online'))
  streamSays('ready')
  expect(await screen.findByText('Washing')).toBeVisible()
  expect(screen.queryByText(/^Offline/)).toBeNull()
})

test('an open dialog is left alone, and the news shows when it closes', async () => {
  const { shop, user } = await openInbox()
  await user.click(screen.getByText('Sizes'))
  const dialog = within(await screen.findByRole('dialog'))
  shop.subjects = ['Washing']
  streamSays('change', { topic: 'messages' })
  await user.type(dialog.getByLabelText('Your reply'), 'No')
  expect(shop.asked).toBe(1)

  await user.click(dialog.getByLabelText('Close'))
  expect(await screen.findByText('Washing')).toBeVisible()
})

test('an open message shows a colleague’s reply, and keeps what was typed', async () => {
  const { user } = await openInbox()
  await user.click(screen.getByText('Sizes'))
  const dialog = within(await screen.findByRole('dialog'))
  await user.type(dialog.getByLabelText('Your reply'), 'No')
  const replies = [{ text: 'A little', by: 'owner@example.com', sentAt: '2027-01-01T02:00:00Z' }]
  mockApi.use(
    http.get('/api/messages/:id', () => HttpResponse.json({ ...message('Sizes'), replies })),
  )
  streamSays('change', { topic: 'messages' })
  expect(await dialog.findByText('A little')).toBeVisible()
  expect(dialog.getByLabelText('Your reply')).toHaveValue('No')
})

test.each([
  ['ends', () => streamSays('ended')],
  ['is refused', () => streamFails({ isRefused: true })],
])('a stream that %s has the sign-in asked for, over the screen', async (_, end) => {
  const { shop } = await openInbox()
  shop.user = null
  end()
  expect(await screen.findByText('Sign in again to continue')).toBeVisible()
  expect(screen.getByText('Sizes')).toBeVisible()
  await waitFor(() => expect(FakeEventSource.open).toEqual([]))
})

test('a new role shows without a reload', async () => {
  const { shop } = await openInbox()
  shop.user = { ...staff, role: 'editor' }
  streamSays('ready')
  expect(await screen.findByText('Your work is in the CMS')).toBeVisible()
})
