import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { expect, test } from 'vitest'
import { checkBackup } from '../../cms/src/operations/backups/read-backup'
import { systemEnvironment } from '../../cli/settings/system-environment'
import { scratch } from '../../cli/testing/scratch'
import { FIRST_FORMAT, prepare, vitrina } from '../support/backups'
import { bareShop, serve } from './support/bare-shop'

const refusal = (words) => ({ status: 1, stderr: expect.stringContaining(words) })

test('the commands carry a stopped shop, with its secret, to another folder', async () => {
  const [first, second] = [1, 2].map(() => ({ ...systemEnvironment(), DATA_DIR: scratch() }))
  expect(await vitrina(['backup'], first)).toMatchObject(refusal('There is no shop'))
  expect(await vitrina(['restore', FIRST_FORMAT], first)).toMatchObject({ status: 0 })

  const file = (await vitrina(['backup'], first)).stdout.trim()
  expect(path.dirname(file)).toBe(path.join(first.DATA_DIR, 'backups'))
  expect((await vitrina(['restore', file, '--check'], second)).stdout).toContain('is whole')
  expect(await vitrina(['restore', file], second)).toMatchObject({ status: 0 })

  const secretOf = ({ DATA_DIR }) => readFile(path.join(DATA_DIR, 'secret'), 'utf8')
  expect(await secretOf(second)).toBe(await secretOf(first))
  expect((await vitrina(['user'], second)).stdout).toContain('owner@example.com')
})

test('two starts at once set a shop up once; it backs up daily, and refuses newer data', async () => {
  const { db, env } = await bareShop()
  expect(await Promise.all([prepare(env), prepare(env)])).toMatchObject([
    { status: 0 },
    { status: 0 },
  ])
  const migrations = db.collection('payload-migrations')
  expect(await migrations.countDocuments({ name: '001-starting-catalog' })).toBe(1)
  expect(await db.collection('users').countDocuments()).toBe(1)

  const cms = await serve(env)
  const folder = path.join(env.DATA_DIR, 'backups')
  const status = async () => (await (await cms.owner('/staff/settings')).json()).backups
  const patiently = { timeout: 60_000, interval: 500 }
  async function anHourPasses() {
    const turn = { taskSlug: 'backUpIfDue' }
    const nextTurn = async () => (await db.collection('recurring-work').findOne(turn))?.waitUntil
    await expect.poll(async () => (await nextTurn()) > Date.now() + 60_000, patiently).toBe(true)
    const triedAt = new Date(Date.now() - 3_600_000)
    await db.collection('upkeep').updateOne({ _id: 'backups' }, { $set: { triedAt } })
    await db.collection('recurring-work').updateOne(turn, { $set: { waitUntil: null } })
  }

  await writeFile(folder, 'in the way')
  await anHourPasses()
  await expect
    .poll(status, patiently)
    .toMatchObject({ failure: { reason: expect.stringContaining('EEXIST') }, last: null })

  await rm(folder)
  await mkdir(folder)
  for (let day = 1; day <= 7; day++) {
    await writeFile(path.join(folder, `vitrina-daily-2020010${day}T090000Z.tar.gz`), '')
  }
  await anHourPasses()
  await expect.poll(status, patiently).toMatchObject({ failure: null })
  await expect.poll(() => readdir(folder), patiently).toHaveLength(7)
  const { file } = (await status()).last
  expect((await checkBackup(file)).manifest.migrations).toContain('001-starting-catalog')
  expect(await vitrina(['restore', file, '--force'], env)).toMatchObject(refusal('is running'))

  // The last backup with every picture outlives newer ones that lack some.
  await db.collection('media').insertOne({ filename: 'lost.webp' })
  await db
    .collection('globals')
    .updateOne({ globalType: 'settings' }, { $set: { 'backups.keep': 1 } })
  await db
    .collection('upkeep')
    .updateOne({ _id: 'backups' }, { $set: { succeededAt: new Date(0) } })
  await anHourPasses()
  await expect.poll(status, patiently).toMatchObject({ last: { missingPictures: 1 } })
  const kept = [file, (await status()).last.file].map((name) => path.basename(name))
  await expect.poll(() => readdir(folder), patiently).toEqual(kept)

  await migrations.insertOne({ name: '999-later' })
  expect(await prepare(env)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('A newer Vitrina'),
  })
  expect((await fetch(`${cms.url}/api/health`)).status).toBe(503)
})
