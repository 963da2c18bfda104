import { randomBytes } from 'node:crypto'
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { BSON } from 'mongodb'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { writeArchive } from './archive'
import { checkBackup } from './read-backup'

let folder, file
beforeEach(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'vitrina-'))
  file = path.join(folder, 'shop.tar.gz')
})
afterEach(() => rm(folder, { recursive: true }))

const entry = (name, content) => ({ name, bytes: Buffer.from(content) })
const orders = { name: 'orders', documents: 1, options: {}, indexes: [] }

function entries(changes = {}) {
  const manifest = {
    format: 'vitrina-backup',
    version: 1,
    createdAt: '2026-01-01T00:00:00.000Z',
    migrations: ['001-starting-catalog'],
    secretFingerprint: '',
    collections: [orders],
    ...changes,
  }
  return [
    entry('manifest.json', JSON.stringify(manifest)),
    entry('database/orders/000001.bson', BSON.serialize({ note: 'as written' })),
    entry('media/a.webp', randomBytes(3000)),
  ]
}

it('reads what was written, which only its owner may', async () => {
  await writeArchive(file, entries())
  expect([...(await checkBackup(file)).pictures]).toEqual(['a.webp'])
  expect((await stat(file)).mode & 0o077).toBe(0)
})

it('refuses an archive that is cut short, or has a byte changed, anywhere', async () => {
  await writeArchive(file, entries())
  const whole = await readFile(file)
  for (const at of [0, 20, 200, 2000, whole.length - 100, whole.length - 1]) {
    await writeFile(file, whole.subarray(0, at))
    await expect(checkBackup(file)).rejects.toThrow('is damaged')
    await writeFile(file, whole.with(at, whole[at] ^ 0xff))
    await expect(checkBackup(file)).rejects.toThrow('is damaged')
  }
})

it.each([
  ['edited', (tar) => tar.replace('as written', 'as altered'), 'differ from their checksums'],
  ['cut', (tar) => tar.slice(0, tar.indexOf('SHA256SUMS')), 'checksums are missing'],
])('refuses one that was %s and compressed again', async (_, change, reason) => {
  await writeArchive(file, entries())
  const tar = gunzipSync(await readFile(file)).toString('latin1')
  await writeFile(file, gzipSync(Buffer.from(change(tar), 'latin1')))
  await expect(checkBackup(file)).rejects.toThrow(reason)
})

it.each([
  ['media/../secret', 'unsafe path'],
  ['/media/b.webp', 'unsafe path'],
  ['media/..\\b.webp', 'unsafe path'],
  ['media/more/b.webp', 'no part of a backup'],
  ['database/users/000001.bson', 'no part of a backup'],
  ['media/a.webp', 'out of place'],
])('refuses an entry named %s', async (name, reason) => {
  await writeArchive(file, [...entries(), entry(name, 'x')])
  await expect(checkBackup(file)).rejects.toThrow(reason)
})

it.each([
  [{ version: 2, collections: 'of another shape' }, 'A newer Vitrina'],
  [{ migrations: ['999-later'] }, 'A newer Vitrina'],
  [{ format: 'other' }, 'no manifest'],
  [{ collections: [{ ...orders, name: 'system.js' }] }, 'malformed'],
  [{ collections: [{ ...orders, documents: 2 }] }, 'orders does not have the documents'],
])('refuses a manifest with %j', async (changes, reason) => {
  await writeArchive(file, entries(changes))
  await expect(checkBackup(file)).rejects.toThrow(reason)
})

it.each([0, 3])('leaves the earlier file alone if it fails after %i entries', async (count) => {
  await writeFile(file, 'earlier')
  async function* failing() {
    yield* entries().slice(0, count)
    throw new Error('The database went away')
  }
  await expect(writeArchive(file, failing())).rejects.toThrow('The database went away')
  expect([await readdir(folder), await readFile(file, 'utf8')]).toEqual([
    ['shop.tar.gz'],
    'earlier',
  ])
})

it('says so when the file cannot be written', async () => {
  const large = [1, 2, 3].map((name) => entry(`media/${name}`, randomBytes(1e6)))
  await expect(writeArchive(path.join(folder, 'absent/x'), large)).rejects.toThrow('ENOENT')
})
