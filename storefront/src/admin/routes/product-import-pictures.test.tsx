import { screen, waitFor } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { refusal } from '~/testing/mock-api'
import { API, open, queryOf } from './testing/import-screen'

test('pictures go in order of name, and those that match nothing or fail are listed', async () => {
  const names = []
  const match = http.post(`${API}/pictures`, ({ request }) => {
    const { name } = queryOf(request)
    names.push(name)
    if (name === 'broken.jpg') return refusal('invalid')
    return HttpResponse.json({ products: name.startsWith('tote') ? [{ id: 1, name: 'Tote' }] : [] })
  })
  const { user } = await open([match], '?id=a')
  const ordered = ['broken.jpg', 'cat.jpg', 'tote.jpg', 'tote-2.jpg', 'tote-10.jpg']
  const files = ordered.toReversed().map((name) => new File(['…'], name, { type: 'image/jpeg' }))
  await user.upload(await screen.findByLabelText(/Add photos/), files)

  expect(await screen.findByText('3 photos added')).toBeVisible()
  expect(names).toEqual(ordered)
  expect(screen.getByText('1 photo matches no product').parentElement).toHaveTextContent('cat.jpg')
  expect(screen.getByRole('alert')).toHaveTextContent('broken.jpg')
})

test('a refused picture is listed with the shop’s reason, and named once', async () => {
  const reasons = { 'mural.jpg': '“mural.jpg” is over 250 megapixels.', 'extra.jpg': 'No room.' }
  const match = http.post(`${API}/pictures`, ({ request }) =>
    refusal('invalid', { fields: { file: reasons[queryOf(request).name] } }),
  )
  const { user } = await open([match], '?id=a')
  const files = Object.keys(reasons).map((name) => new File(['…'], name, { type: 'image/jpeg' }))
  await user.upload(await screen.findByLabelText(/Add photos/), files)

  expect(await screen.findByText('“mural.jpg” is over 250 megapixels.')).toBeVisible()
  expect(screen.getByText('extra.jpg: No room.')).toBeVisible()
})

test('pictures go on uploading when the owner moves to another step', async () => {
  let answerFirst
  const first = new Promise((resolve) => (answerFirst = resolve))
  const match = http.post(`${API}/pictures`, async () => {
    await first
    return HttpResponse.json({ products: [{ id: 1, name: 'Tote' }] })
  })
  const { user } = await open([match], '?id=a')
  const files = ['a.jpg', 'b.jpg'].map((name) => new File(['…'], name, { type: 'image/jpeg' }))
  await user.upload(await screen.findByLabelText(/Add photos/), files)
  await user.click(screen.getByText('Import another file'))
  await waitFor(() => expect(screen.queryByText('Import another file')).toBeNull())
  answerFirst()

  expect(await screen.findByText('2 photos added')).toBeVisible()
})
