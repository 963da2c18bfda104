import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { succeed } from '../support/api'
import { asOwner } from '../support/people'
import { PEOPLE, ROUTES } from './access-table'

const page = readFileSync(new URL('../../docs/developers/api.md', import.meta.url), 'utf8')

const WHO = {
  anyone: PEOPLE,
  'signed in': PEOPLE.filter((person) => person !== 'visitor'),
  customer: ['customer'],
  team: ['translator', 'editor', 'staff', 'admin'],
  staff: ['staff', 'admin'],
  wording: ['translator', 'editor', 'admin'],
  editors: ['editor', 'admin'],
  photos: ['editor', 'staff', 'admin'],
  admin: ['admin'],
}
const ONLY_FOR_PAYLOADS_ADMIN = / \/(access|users\/init|payload-preferences\/:key)$/

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found)

test('the examples print what the page says that they do', async () => {
  const script = captures(page, /^```js\n(.*?)^```/gms).join('\n')
  const promised = captures(script, /^\/\/ → (.*)/gm)
  onTestFinished(async () => {
    await succeed((await asOwner()).delete('/products?where[variants.sku][equals]=EXAMPLE-1'))
  })

  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '--eval', script],
    { env: { ...process.env, FORCE_COLOR: '0' }, timeout: 60_000 },
  )

  expect(stdout.trimEnd().split('\n')).toEqual(promised)
})

test('the tables list every open route, with who may use it', () => {
  const rows = page.matchAll(/^\| (`[A-Z`, ]+) (\/\S+)` +\| ([a-z ]+?) +\|/gm)
  const listed = [...rows].flatMap(([, methods, path, who]) =>
    methods
      .match(/[A-Z]+/g)
      .map((method) => [`${method.toLowerCase()} ${path.replace(/{(\w+)}/g, ':$1')}`, WHO[who]]),
  )
  const open = Object.entries(ROUTES).filter(
    ([route, people]) => people.length > 0 && !ONLY_FOR_PAYLOADS_ADMIN.test(route),
  )

  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(open))
})
