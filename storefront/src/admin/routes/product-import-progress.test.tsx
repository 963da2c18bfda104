import { screen, within } from '@testing-library/react'
import { http, HttpResponse } from 'msw'
import { expect, test } from 'vitest'
import { mockApi } from '~/testing/mock-api'
import { API, finished, json, open } from './testing/import-screen'

test('an import under way is found again, and says how far it got and why if it stops', async () => {
  const running = { ...finished, state: 'running', done: 1 }
  const failure = { row: 102, message: 'The disk is full.' }
  const { user } = await open([json(API, { items: [running] }), json(`${API}/a`, running)])
  await user.click(await screen.findByText('See its progress'))
  expect(await screen.findByRole('progressbar')).toHaveAttribute('aria-valuetext', '1 of 2')
  mockApi.use(json(`${API}/a`, { ...running, state: 'failed', failure }))
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /row 102.*The disk is full.*1 of 2 were saved/,
  )
})

test('the last import is found again and undone, also when the first answer is lost', async () => {
  let last = { ...finished, startedAt: '2026-03-01T18:00:00Z', canUndo: true }
  const undo = {
    state: 'running',
    done: 0,
    total: 2,
    removed: 0,
    restored: 0,
    kept: 0,
    keptProducts: [],
  }
  let tries = 0
  const { user } = await open([
    json(API, { items: [last] }),
    http.get(`${API}/a`, () => HttpResponse.json(last)),
    http.post(`${API}/a/undo`, () => {
      if (tries++ === 0) return HttpResponse.error()
      last = { ...last, canUndo: false, undo }
      return HttpResponse.json(last, { status: 202 })
    }),
  ])
  await user.click(await screen.findByText('See it or undo it'))
  await user.click(await screen.findByRole('button', { name: 'Undo' }))
  const dialog = within(await screen.findByRole('alertdialog'))
  expect(dialog.getByText(/The 2 products that it added are removed/)).toBeVisible()
  await user.click(dialog.getByText('Undo the import'))
  await dialog.findByRole('alert')
  await user.click(dialog.getByText('Undo the import'))
  expect(await screen.findByText('Undoing the import')).toBeVisible()

  const keptProducts = [{ id: 7, name: 'Tote', reason: 'sold' }]
  last = { ...last, undo: { ...undo, state: 'done', done: 2, removed: 1, kept: 1, keptProducts } }
  expect(await screen.findByText('1 product was removed.')).toBeVisible()
  expect(screen.getByRole('link', { name: 'Tote' }).parentElement).toHaveTextContent(
    'it has been ordered',
  )
  expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull()
})
