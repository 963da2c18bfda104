import path from 'node:path'
import { expect, test } from 'vitest'
import { unique } from '../support/api'
import { ROOT, runNode } from '../support/run-node'
import { all } from '../support/stored-products'

test('a new rule runs for a single save and for an import, where it refuses only its row', async () => {
  const mark = unique()
  const script = path.join(ROOT, 'tests/support/save-with-new-rule.ts')
  const { stdout } = await runNode(['--conditions=production', '--import=tsx', script, mark], {
    cwd: path.join(ROOT, 'cms'),
  })

  const accepted = [`${mark} alone`, `${mark} imported`]
  expect(JSON.parse(stdout)).toMatchObject({
    saved: accepted,
    refusal: [{ path: 'name', message: 'No' }],
    status: {
      state: 'done',
      result: { added: { products: 1, variants: 1 }, leftOut: 1 },
      warnings: [{ row: 2, level: 'error', code: 'refusedValue' }],
    },
  })
  const stored = await all('products', { 'name.en': new RegExp(mark) })
  expect(stored.map(({ name }) => name.en)).toEqual(accepted)
})
