import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { recordProcess } from './bootstrap/process-records.js'
import { openDataDir } from './data-dir/data-dir'
import { systemEnvironment } from './settings/system-environment'
import { freePort } from './system/ports'
import { scratch } from './testing/scratch'

function vitrina(args: string[], env: NodeJS.ProcessEnv = {}) {
  return spawnSync(process.execPath, [path.join(import.meta.dirname, 'vitrina.js'), ...args], {
    env: { ...systemEnvironment(), LC_ALL: 'C', DATA_DIR: scratch(), ...env },
    encoding: 'utf8',
    timeout: 50_000,
  })
}

function expectOneSentence(result: ReturnType<typeof vitrina>, words: string) {
  expect(result.stderr.trim().split('\n')).toEqual([expect.stringContaining(words)])
  expect(result.status).toBe(1)
}

it('refuses an old Node', () => {
  const pretend = "Object.defineProperty(process.versions, 'node', { value: '20.18.3' })"
  const preload = path.join(scratch({ 'old.cjs': pretend }), 'old.cjs')
  expectOneSentence(
    vitrina(['--help'], { NODE_OPTIONS: `--require "${preload}"` }),
    'Node 20.19 or later',
  )
})

it('refuses a busy port', async () => {
  const port = await freePort()
  const server = createServer().listen(port, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const result = vitrina(['start'], { PORT: String(port), HOST: '127.0.0.1' })
  expectOneSentence(result, `Port ${port} is in use`)
})

it('refuses a second start on one DATA_DIR', () => {
  const data = openDataDir(scratch())
  recordProcess(data.lock, process.pid)
  expectOneSentence(vitrina(['start'], { DATA_DIR: data.root }), 'already running')
})

it.each([['user'], ['export', 'products.csv'], ['backup']])(
  'refuses to run %s on a folder with no shop',
  (...args) => expectOneSentence(vitrina(args, { INIT_CWD: scratch() }), 'There is no shop'),
)

it("refuses a bad file from the user's folder, in the user's language", () => {
  const folder = scratch({ 'a.csv': 'Handle,Title,Variant Price\nvela,Vela,consultar' })
  const result = vitrina(['import', 'a.csv'], { INIT_CWD: folder, LC_ALL: 'es_MX.UTF-8' })
  expect(result.stderr).toContain('Error en la fila 2, columna «Variant Price»: «consultar»')
  expect(result.status).toBe(1)
})

it("checks a file whose text holds Unicode's line separator", () => {
  const folder = scratch({ 'a.csv': 'Name,Price,Description\nCandle,10,one\u2028two' })
  const result = vitrina(['import', 'a.csv', '--dry-run', '--json'], { INIT_CWD: folder })
  expect(JSON.parse(result.stdout)).toMatchObject({ state: 'checked', totals: { products: 1 } })
})

it('says of a checked file what would sell without limit or be hidden', () => {
  const folder = scratch({
    'a.csv': 'Name,Price,Stock,Visible\nCandle,10,,yes\nVase,10,,no\nRug,9,1,no',
  })
  const { stdout } = vitrina(['import', 'a.csv', '--dry-run'], { INIT_CWD: folder, LC_ALL: 'C' })
  expect(stdout).toContain('With no limit on stock: 1 product.\nHidden: 2 products.')
})

it.each(['missing.csv', '.'])('refuses to import %s, which is no file', (name) => {
  expectOneSentence(vitrina(['import', name], { INIT_CWD: scratch() }), 'There is no file')
})

it('accepts --all in a test run', () => {
  const result = vitrina(['test', 'unit', 'platform/slugify', '--all'])
  expect(result.stdout).toMatch(/^[1-9]\d* passed, 0 failed$/m)
  expect(result.status).toBe(0)
})

it('checks a file that comes through a pipe', () => {
  const command = `printf 'Name,Price\\nVela,10\\n' | "$0" "$1" import /dev/stdin --dry-run --json`
  const script = path.join(import.meta.dirname, 'vitrina.js')
  const { stdout } = spawnSync('sh', ['-c', command, process.execPath, script], {
    env: systemEnvironment(),
  })
  expect(JSON.parse(String(stdout)).items).toMatchObject([{ name: 'Vela' }])
})
