import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { Failure } from '../system/failure'
import { scratch } from '../testing/scratch'
import { findMongod } from './find-mongod'

const unavailable = async () => undefined
const failing = () => Promise.reject(new Failure('This installer failed.'))
async function working(folder: string) {
  mkdirSync(folder)
  writeFileSync(path.join(folder, 'mongod'), '', { mode: 0o755 })
  return path.join(folder, 'mongod')
}

it('takes mongod from PATH before installing one', async () => {
  const searchPath = scratch({ mongod: '' })
  const found = await findMongod({ cache: scratch(), searchPath, installers: [working] })
  expect(found).toBe(path.join(searchPath, 'mongod'))
})

it('installs with the first installer that works, and then prefers that copy to PATH', async () => {
  const cache = scratch({ 'mongodb/half-installed': '' })
  const installers = [unavailable, failing, working]
  const installed = await findMongod({ cache, searchPath: '', installers })
  expect(installed).toBe(path.join(cache, 'mongodb', 'mongod'))
  expect(await findMongod({ cache, searchPath: scratch({ mongod: '' }), installers: [] })).toBe(
    installed,
  )
})

it('says what to do when nothing works', async () => {
  const search = findMongod({ cache: scratch(), searchPath: '', installers: [unavailable] })
  await expect(search).rejects.toThrow('set DATABASE_URI')
})
