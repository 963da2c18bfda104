import { expect, it } from 'vitest'
import { fingerprint } from '../bootstrap/fingerprint.js'
import { scratch } from '../testing/scratch'
import { listSources } from './list-sources'

function hashWith(files: Record<string, string>) {
  const root = scratch({ 'storefront/src/page.tsx': 'one', ...files })
  return fingerprint(root, listSources(root, ['storefront']))
}

it.each(['src/page.tsx', 'src/build/new.ts', 'public/icon.svg', 'package.json'])(
  'a change to %s makes the build stale',
  (file) => expect(hashWith({ [`storefront/${file}`]: 'two' })).not.toBe(hashWith({})),
)

it.each([
  'src/page.test.tsx',
  'README.md',
  'build/main.js',
  '.react-router/a.ts',
  'node_modules/a.js',
])('a change to %s does not', (file) =>
  expect(hashWith({ [`storefront/${file}`]: 'two' })).toBe(hashWith({})),
)
