import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { adminCatalog, cmsCatalog, shopCatalog } from './catalogs'

const ROOT = path.join(import.meta.dirname, '../../..')
const SOURCE_FOLDERS = ['shared/src', 'cms/src', 'storefront/src', 'storefront/server', 'cli']
const NOT_A_USE =
  /^shared\/src\/i18n\/\w+\/|\.test\.|\/testing\/|payload-types|\/demo\/(art|catalog)\//

const catalog = { ...shopCatalog, ...adminCatalog, ...cmsCatalog }

function filesIn(folder) {
  return readdirSync(path.join(ROOT, folder), { recursive: true })
    .map((file) => `${folder}/${String(file).replaceAll(path.sep, '/')}`)
    .filter((file) => /\.tsx?$/.test(file))
}

/**
 * An id is used if the source has it whole, or has a template that gives it once each gap is filled
 * with a string, or an object's key, that the source also has.
 */
function unusedIds(ids, source) {
  const found = (pattern) => [...source.matchAll(pattern)].map(([, text]) => text)
  const strings = new Set(found(/['"]([\w.-]+)(?=['"])/g))
  const fillings = new Set([...strings, ...found(/(?:^\s*|[{,] )(\w+)[:,]/gm)])
  const templates = [...new Set(found(/`((?:[\w.]|\$\{[^}`]+\})+)`/g))]
    .map((template) => template.split(/\$\{[^}]+\}/))
    .filter(
      (parts) => parts.length > 1 && /\w{2}/.test(parts.join('')) && parts.join('').includes('.'),
    )
    .map((parts) => new RegExp(`^${parts.join('(.+)').replace(/\.(?!\+)/g, '\\.')}$`))

  // A descending sort is its key after a dash.
  const isFilling = (gap) => fillings.has(gap.replace(/^-/, ''))
  const isBuilt = (id) => templates.some((template) => template.exec(id)?.slice(1).every(isFilling))
  return ids.filter((id) => !strings.has(id) && !isBuilt(id))
}

test('every file of messages is in a catalogue, and no two define the same id', async () => {
  const files = filesIn('shared/src/i18n').filter((file) => /i18n\/\w+\//.test(file))
  const modules = await Promise.all(files.map((file) => import(path.join(ROOT, file))))
  const defined = modules.flatMap(Object.values).flatMap(Object.entries)
  expect(defined.filter(([id, texts]) => catalog[id] !== texts).map(([id]) => id)).toEqual([])
})

describe('unused messages', () => {
  test('the catalogues have none', () => {
    const source = SOURCE_FOLDERS.flatMap(filesIn)
      .filter((file) => !NOT_A_USE.test(file))
      .map((file) => readFileSync(path.join(ROOT, file), 'utf8'))
      .join('\n')
    expect(unusedIds(Object.keys(catalog), source)).toEqual([])
  })

  test('a template excuses only the ids that the source can fill it with', () => {
    const source = "t('cart.title'); const STAGES = ['paid']; t(`order.${stage}.help`)"
    const ids = ['cart.title', 'cart.old', 'order.paid.help', 'order.lost.help', 'order.paid']
    expect(unusedIds(ids, source)).toEqual(['cart.old', 'order.lost.help', 'order.paid'])
  })
})
