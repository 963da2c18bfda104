import { screen, waitFor, within } from '@testing-library/react'
import { http } from 'msw'
import { expect, test } from 'vitest'
import { refusal } from '~/testing/mock-api'
import { API, columns, open, preview, previewing, queryOf, totals } from './testing/import-screen'

test('changed products lead the list with their changes, and can be filtered and found', async () => {
  const item = (name, action, changes = []) => ({
    row: 2,
    name,
    action,
    changes,
    category: 'bags',
    variants: [{ price: 64000, stock: 1, sku: name === 'Tote' ? 'BL-07' : null }],
  })
  const items = [
    ...Array.from({ length: 11 }, (_, index) => item(`Same ${index}`, 'skip')),
    item('Cojín', 'create'),
    item('Tote', 'update', [
      { field: 'price', from: 50000, to: 64000 },
      { field: 'variant', from: null, to: 'Red', added: { price: 70000, stock: 2 } },
    ]),
  ]
  const { user, choose } = await open([
    previewing(() => ({ items, totals: { ...totals, products: 13, skip: 11 } })),
  ])
  await choose()
  const list = within((await screen.findByText('Check names and prices')).closest('details'))
  const names = () =>
    list.queryAllByRole('listitem').map((row) => row.querySelector('p').textContent)
  expect(names().slice(0, 3)).toEqual(['Tote', 'Cojín', 'Same 0'])
  expect(list.getByText('Price').nextSibling).toHaveTextContent(/Before:.*500.*After:.*640/)
  expect(list.getByText('Variant').nextSibling).toHaveTextContent(/Red · .*700.* · 2 units/)

  await user.click(list.getByText('Changed (1)'))
  expect(names()).toEqual(['Tote'])
  await user.click(list.getByText('All'))
  await user.type(list.getByRole('searchbox'), 'cojin')
  await waitFor(() => expect(names()).toEqual(['Cojín']))
  await user.clear(list.getByRole('searchbox'))
  await user.type(list.getByRole('searchbox'), 'bl-07')
  await waitFor(() => expect(names()).toEqual(['Tote']))
})

test('what would be unlimited, hidden or made is in view, and the price can be another column', async () => {
  const taxed = { header: 'With tax', field: null, sample: '742.40' }
  const { user, choose, confirm } = await open([
    previewing(() => ({
      columns: [...columns, taxed],
      priceColumns: ['Pesos', 'With tax'],
      newCategories: [{ slug: 'totes', name: 'Totes' }],
      categories: [{ ...preview.categories[0], slug: 'totes' }],
      totals: { ...totals, unlimited: 2, timedSales: 4, hidden: 1, uncategorized: 3 },
    })),
  ])
  await choose()
  const panel = await screen.findByRole('region', { name: 'Check before you import' })
  expect(panel).toHaveTextContent(
    /2 products will sell without limit.*4 products have a sale with dates.*1 product will be hidden.*3 products have no category.*1 category will be created: Totes/,
  )
  await user.click(screen.getByText('Categories'))
  expect(await screen.findByLabelText('Totes')).toHaveDisplayValue('Create “Totes”')

  const prices = within(
    screen.getByRole('radiogroup', { name: /Which column is the selling price/ }),
  )
  expect(prices.getByLabelText(/Pesos/)).toBeChecked()
  await user.click(prices.getByLabelText(/With tax.*742.40/))
  await user.click(screen.getByLabelText(/They are new arrivals/))
  expect(await confirm()).toEqual([
    { language: 'en', mapping: '{"With tax":"price","Pesos":null}', markNew: '1' },
  ])
})

test('a cell with several sizes must be answered before anything is imported', async () => {
  const { user, choose, confirm } = await open([previewing(() => ({ listExample: 'CH/M/G' }))])
  await choose()
  expect(await screen.findByText('Is “CH/M/G” several choices?')).toBeVisible()
  expect(screen.queryByText('Import 2 products')).toBeNull()
  await user.click(screen.getByLabelText(/Yes, several/))
  expect(await confirm()).toEqual([{ language: 'en', lists: 'split' }])
})

test('conflicts, variants left behind and deleted products are named, and each can be taken from the file', async () => {
  const left = (id, label) => ({ id, label, product: 'Tote', sku: null, stock: 2 })
  const { user, choose, confirm } = await open([
    previewing(() => ({
      conflicts: [{ product: 'Tote', field: 'price', variant: 'Red', from: 50000, to: 64000 }],
      leftBehind: [left('v1', 'Blue'), left('v2', 'Green')],
      totals: { ...totals, conflicts: 1, leftBehind: 2, deletedProducts: 1, otherCategory: 2 },
    })),
  ])
  await choose()
  expect((await screen.findByText('Tote · Price · Red')).nextSibling).toHaveTextContent(
    /In the shop:.*500.*In the file:.*640/,
  )
  for (const label of [
    /Use what the file/,
    /Remove Tote: Green/,
    /still has 1 product that/,
    /Move 2 products/,
  ])
    await user.click(screen.getByLabelText(label))
  expect(await confirm()).toEqual([
    { language: 'en', overwrite: '1', remove: 'v2', restoreDeleted: '1', moveCategories: '1' },
  ])
})

test('when the shop has changed since the preview, it is shown again before anything is saved', async () => {
  let stamp = 'old'
  const renamed = { row: 2, level: 'warning', code: 'renamedByCode', message: 'It renames Soap.' }
  const { user, choose, confirm } = await open([
    previewing(() => ({ stamp, problems: stamp === 'new' ? [renamed] : [] })),
    http.post(API, ({ request }) =>
      queryOf(request).stamp === stamp ? undefined : refusal('stale_preview'),
    ),
  ])
  await choose()
  const button = await screen.findByText('Import 2 products')
  await waitFor(() => expect(button).toBeEnabled())
  stamp = 'new'
  await user.click(button)
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'The shop changed while you were checking',
  )
  expect(await screen.findByRole('region', { name: 'Check before you import' })).toHaveTextContent(
    'It renames Soap.',
  )
  expect(await confirm()).toEqual([{ language: 'en', stamp: 'new' }])
})
