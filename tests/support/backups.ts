import { createHash } from 'node:crypto'
import path from 'node:path'
import { readArchive } from '../../cms/src/operations/backups/archive'
import { listCollections, listPictures } from '../../cms/src/operations/backups/store'
import { ROOT, runNode } from './run-node'

export const FIRST_FORMAT = path.join(import.meta.dirname, '../api/fixtures/backup-format-1.tar.gz')

/** Each shop has its own secret, and MongoDB empties those collections as time passes. */
const PASSING = /^(secret|database\/(buyer-turns|rate-limits)\/)/

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** Every collection's indexes and raw bytes, and every picture's, in a form that compares. */
export async function contentsOf({ db, pictures }) {
  const contents = {}
  for (const { name } of await listCollections(db)) {
    const raw = await db.collection(name).find({}, { raw: true }).sort({ _id: 1 }).toArray()
    const indexes = await db.collection(name).indexes()
    contents[name] = {
      indexes: indexes.toSorted((a, b) => a.name.localeCompare(b.name)),
      documents: digest(Buffer.concat(raw)),
    }
  }
  for (const name of await listPictures(db)) contents[name] = digest(await pictures.read(name))
  return contents
}

/** The same of an archive. */
export async function entriesOf(file) {
  const entries = {}
  for await (const { name, bytes } of readArchive(file)) {
    if (name === 'manifest.json') {
      entries[name] = JSON.parse(String(bytes)).collections.map(({ indexes }) => indexes)
    } else if (!PASSING.test(name)) entries[name] = digest(bytes)
  }
  return entries
}

export const vitrina = (args, env) => runNode(['cli/vitrina.js', ...args], { cwd: ROOT, env })

export const PREPARE = ['--conditions=production', '--import=tsx', 'src/commands/prepare.ts']

export const prepare = (env) =>
  runNode(PREPARE, {
    cwd: path.join(ROOT, 'cms'),
    env,
  })
