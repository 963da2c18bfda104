import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { recordProcess } from './bootstrap/process-records.js'
import { systemEnvironment } from './settings/system-environment'
import { openDataDir } from './shop/data-dir'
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
