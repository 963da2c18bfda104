import { readFileSync } from 'node:fs'
import path from 'node:path'
import { ESLint } from 'eslint'
import { describe, expect, test } from 'vitest'
import { scratch } from '../../cli/testing/scratch'
import { ROOT, runNode } from '../support/run-node'

describe('imports', () => {
  /** The names of the rules that a project of only these files breaks. */
  async function brokenBy(imports) {
    const sources = Object.entries(imports).map(([file, specifier]) => [
      file,
      specifier ? `import type { A } from '${specifier}'` : 'export type A = 1',
    ])
    const copies = ['tsconfig.base.json', 'storefront/tsconfig.json'].map((file) => [
      file,
      readFileSync(path.join(ROOT, file), 'utf8'),
    ])
    const cwd = scratch(Object.fromEntries([...sources, ...copies, ['storefront/src/root.ts', '']]))
    const command = path.join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs')
    const config = path.join(ROOT, '.dependency-cruiser.js')
    const { stdout } = await runNode([command, '-c', config, '-T', 'json', '.'], { cwd })
    return [...new Set(JSON.parse(stdout).summary.violations.map(({ rule }) => rule.name))]
  }

  const [people, sales] = ['people', 'sales'].map((name) => `cms/src/modules/${name}`)

  test.each([
    [
      'a module may use a lower one',
      { [`${sales}/a.ts`]: '../people/b', [`${people}/b.ts`]: '' },
      [],
    ],
    [
      'but not a higher one',
      { [`${people}/a.ts`]: '../sales/b', [`${sales}/b.ts`]: '' },
      ['against-the-order'],
    ],
    [
      'the platform knows no module',
      { 'cms/src/platform/a.ts': '../modules/sales/b', [`${sales}/b.ts`]: '' },
      ['against-the-order'],
    ],
    [
      'the shop never loads the admin',
      { 'storefront/src/shop/sales/a.ts': '~/admin/ui/b', 'storefront/src/admin/ui/b.ts': '' },
      ['against-the-order'],
    ],
    [
      'two folders of one module may not use each other',
      {
        [`${sales}/orders/a.ts`]: '../payments/b',
        [`${sales}/payments/b.ts`]: '',
        [`${sales}/payments/c.ts`]: '../orders/d',
        [`${sales}/orders/d.ts`]: '',
      },
      ['folder-cycle'],
    ],
    [
      'a new module must take a place',
      { [`${sales}/a.ts`]: '../loyalty/b', 'cms/src/modules/loyalty/b.ts': '' },
      ['outside-the-order'],
    ],
  ])('%s', async (_title, imports, broken) => {
    expect(await brokenBy(imports)).toEqual(broken)
  })
})

describe('the driver', () => {
  const eslint = new ESLint({ cwd: ROOT })
  async function brokenBy(file, code) {
    const [{ messages }] = await eslint.lintText(code, { filePath: `cms/src/modules/${file}` })
    return messages.map(({ ruleId }) => ruleId).filter((rule) => rule.startsWith('no-restricted'))
  }

  test.each([
    ["import type { Db } from 'mongodb'", 'no-restricted-imports'],
    ["import { collection } from '../../../platform/database/driver'", 'no-restricted-imports'],
    ["db.collection('orders')", 'no-restricted-syntax'],
    ['req.payload.db.connection', 'no-restricted-syntax'],
  ])('only a store may write %s', async (code, rule) => {
    expect(await brokenBy('sales/orders/use-case.ts', code)).toEqual([rule])
    expect(await brokenBy('sales/store/orders.ts', code)).toEqual([])
  })

  test('a store hands out no collection', async () => {
    const code = 'export function orders(): Collection<Order> { return all }'
    expect(await brokenBy('sales/store/orders.ts', code)).toEqual(['no-restricted-syntax'])
  })
})

test.each([
  "import { useSearchParams } from 'react-router-dom'",
  "new URL(request.url).searchParams.get('page')",
  'const { searchParams } = new URL(request.url)',
  'new URLSearchParams(location.search)',
])('a shop page may not read its query unseen by the cache, as in %s', async (code) => {
  const filePath = 'storefront/src/shop/routes/a.tsx'
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText(code, { filePath })
  expect(messages.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('pageQuery'),
  )
})
