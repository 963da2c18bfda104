import { screen } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, it } from 'vitest'
import { mockApi, refusal } from '~/testing/mock-api'
import { renderRoute } from '~/testing/render-route'
import * as contact from './contact'

it('keeps a message that was refused, and sends it again', async () => {
  mockApi.use(
    http.post('/api/shop/messages', () => refusal('rate_limited'), { once: true }),
    http.post('/api/shop/messages', () => HttpResponse.json({ received: true }, { status: 201 })),
  )
  const { user } = await renderRoute({ '/contact': contact }, { url: '/contact', locale: 'en' })
  const typed = { Name: 'Ana', Email: 'ana@example.com', Subject: 'Hi', Message: 'Size M?' }
  for (const [label, text] of Object.entries(typed))
    await user.type(screen.getByLabelText(label), text)

  await user.click(screen.getByRole('button', { name: 'Send Message' }))
  expect(await screen.findByText('Your message was not sent')).toBeVisible()
  expect(screen.getByLabelText('Message')).toHaveValue('Size M?')

  await user.click(screen.getByRole('button', { name: 'Send Message' }))
  expect(await screen.findByText('Message sent')).toBeVisible()
  expect(screen.queryByText('Your message was not sent')).toBeNull()
})
