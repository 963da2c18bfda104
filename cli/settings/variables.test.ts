import { readFileSync } from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { expect, it } from 'vitest'
import { ROOT } from '../bootstrap/paths.js'
import { listSources } from '../build/list-sources'
import { VARIABLES } from './variables'

const NAMES = Object.keys(VARIABLES).sort()
const read = (file) => readFileSync(path.join(ROOT, file), 'utf8')
const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((m) => m[1]))].sort()
const without = (...names) => NAMES.filter((name) => !names.includes(name))

it('has each variable in .env.example, with no value', () => {
  const empty = [...NAMES, 'COMPOSE_PROFILES'].map((name) => [name, ''])
  expect({ ...parseEnv(read('.env.example')) }).toEqual(Object.fromEntries(empty))
})

it('has each in a table of the docs', () => {
  const firstCells = read('docs/operators/configuration.md')
    .match(/^\|[^|]+/gm)
    .join()
  expect(namesIn(firstCells, /`(\w+)`/g)).toEqual(NAMES)
})

it("gives each to the CMS's container under its own name, but those that Compose decides", () => {
  const compose = read('docker-compose.yml')
  const common = compose.slice(0, compose.indexOf('\nservices:'))
  const passed = without('DATA_DIR', 'BACKUP_DIR', 'DATABASE_URI')
  expect(namesIn(common, /^ +(\w+): (?:&\S+ )?\$\{\1:/gm)).toEqual(passed)
  expect(namesIn(compose, /\$\{(\w+)/g)).toEqual(passed)
})

it('lists each variable that the servers read', () => {
  const setByUs = [
    'MEDIA_DIR',
    'CMS_URL',
    'NEW_PASSWORD',
    'NEXT_RUNTIME',
    'NODE_ENV',
    'VITE_CACHE_DIR',
  ]
  const sources = listSources(ROOT, ['cms/src', 'storefront/server']).filter((f) => /\.ts$/.test(f))
  const used = namesIn(sources.map(read).join(), /\b(?<!meta\.)env\.([A-Z][A-Z0-9_]+)/g)
  expect(used).toContain('SMTP_URL')
  expect(used.filter((name) => ![...NAMES, ...setByUs].includes(name))).toEqual([])
})
