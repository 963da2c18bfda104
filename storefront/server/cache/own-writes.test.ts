import { expect, test } from 'vitest'
import { startBuiltShop } from '../testing/built-shop'

const SAVE = { method: 'PATCH', headers: { authorization: 'JWT staff' } }

test('staff see their change at once, and nothing else is dropped', async () => {
  const { ask, cms } = await startBuiltShop()
  await Promise.all([ask('/products/1'), ask('/products/2')])
  cms.version = 2
  cms.untold.push('/api/shop/products/1')
  await ask('/api/staff/products/1', SAVE)

  expect(await ask('/products/1')).toMatchObject({ isHit: false, body: { version: 2 } })
  expect((await ask('/products/2')).isHit).toBe(true)
})

test('they do too when the feed is far behind', async () => {
  const { ask, cms } = await startBuiltShop()
  await ask('/products/1')
  const { tell } = cms
  cms.tell = () => tell('')
  cms.version = 2
  await ask('/api/staff/products/1', SAVE)
  expect((await ask('/products/1')).body.version).toBe(2)
})
