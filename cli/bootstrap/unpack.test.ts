import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { scratch } from '../testing/scratch'
import { findHome, unpack } from './unpack.js'

const packageOf = (version) => scratch({ 'cli/a.js': version, 'packed-lock.yaml': 'pins' })

it.each([
  ['/srv/shop/node_modules/vitrina', '/srv/shop/photos', '/srv/shop'],
  ['/srv/shop/node_modules/vitrina', '/srv/shop-two', '/srv/shop-two'],
  ['/usr/lib/node_modules/vitrina', '/srv/shop', '/srv/shop'],
])('%s, run from %s, keeps its data in %s', (root, cwd, home) => {
  expect(findHome(root, cwd)).toBe(home)
})

it('copies a version once, with its lockfile under the name that pnpm reads', async () => {
  const home = scratch()
  const copy = await unpack(packageOf('1'), home)
  expect(readFileSync(path.join(copy, 'pnpm-lock.yaml'), 'utf8')).toBe('pins')
  writeFileSync(path.join(copy, 'built'), '')
  expect(existsSync(path.join(await unpack(packageOf('1'), home), 'built'))).toBe(true)
})

it('removes an older version only when nothing runs from it', async () => {
  const home = scratch()
  const old = await unpack(packageOf('1'), home)
  const current = await unpack(packageOf('2'), home)
  expect([old, current].map(existsSync)).toEqual([true, true])
  rmSync(path.join(old, '.users'), { recursive: true })
  await unpack(packageOf('2'), home)
  expect([old, current].map(existsSync)).toEqual([false, true])
})

it('never runs unpinned', async () => {
  await expect(unpack(scratch({ 'cli/a.js': '' }), scratch())).rejects.toThrow('--ignore-scripts')
})
