import { mkdirSync, statSync } from 'node:fs'
import { expect, it } from 'vitest'
import { scratch } from '../testing/scratch'
import { openDataDir, readOrCreateSecret } from './data-dir'
import { isNew, keepOwner, markIfNew, markPrepared, takeOwner } from './first-start'

it('treats a database as new until a start has prepared it, even after an interruption', () => {
  const data = openDataDir(scratch())
  markIfNew(data)
  mkdirSync(data.database)
  markIfNew(data)
  expect(isNew(data)).toBe(true)
  markPrepared(data)
  markIfNew(data)
  expect(isNew(data)).toBe(false)
})

it("keeps the owner's password until it has been shown once", () => {
  const data = openDataDir(scratch())
  const owner = { email: 'owner@example.com', password: 'generated' }
  keepOwner(data, owner)
  expect([takeOwner(data), takeOwner(data)]).toEqual([owner, undefined])
})

it('gives each shop one private secret of its own', () => {
  const data = openDataDir(scratch())
  const secret = readOrCreateSecret(data)
  expect(readOrCreateSecret(data)).toBe(secret)
  expect(readOrCreateSecret(openDataDir(scratch()))).not.toBe(secret)
  expect(statSync(data.secret).mode & 0o077).toBe(0)
})
