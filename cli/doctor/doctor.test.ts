import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { recordProcess } from '../bootstrap/process-records.js'
import { doctor } from '../commands/doctor'
import { openDataDir } from '../data-dir/data-dir'
import { readSettings } from '../settings/read-settings'
import { VARIABLES } from '../settings/variables'
import { freePort } from '../system/ports'
import { scratch } from '../testing/scratch'
import { examineMongod } from './examine-database'
import { examineEnvFile, judgeSpace } from './examine-machine'
import { examinePublicShop } from './examine-public-shop'

const MONGOD = '#!/bin/sh\necho db version v8.0.1'

async function consult(variables, args = []) {
  const given = { DATA_DIR: scratch(), PORT: await freePort(), ...variables }
  // An empty variable also hides the one in a developer's .env.
  for (const name of Object.keys(VARIABLES)) vi.stubEnv(name, String(given[name] ?? ''))
  vi.stubEnv('PATH', scratch({ mongod: MONGOD }))
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  onTestFinished(() => void (vi.unstubAllEnvs(), log.mockRestore()))
  const code = await doctor.run(args)
  const lines = log.mock.lastCall[0].split('\n')
  return { code, lines, failures: lines.filter((line) => line.startsWith('✗')) }
}

async function listen(status = 200) {
  const server = createServer((_, response) => response.writeHead(status).end()).listen(
    0,
    '127.0.0.1',
  )
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  return server.address().port
}

it('passes a new shop, and makes none of its folders', async () => {
  const parent = scratch()
  expect(await consult({ DATA_DIR: path.join(parent, 'data') })).toMatchObject({
    code: 0,
    failures: [],
  })
  expect(readdirSync(parent)).toEqual([])
})

it('gives each bad variable a line', async () => {
  const { code, failures } = await consult({ PORT: 'x', DEMO: 'maybe' })
  expect(failures).toEqual([
    expect.stringContaining('PORT must'),
    expect.stringContaining('DEMO must'),
  ])
  expect(code).toBe(1)
})

it('finds a bad folder, a busy port and a silent mail server in one run', async () => {
  const { failures } = await consult({
    BACKUP_DIR: path.join(scratch({ file: '' }), 'file', 'backups'),
    PORT: await listen(),
    SMTP_URL: `smtp://ana:hunter2@127.0.0.1:${await freePort()}`,
    MAIL_FROM: 'hola@tienda.example',
  })
  expect(failures.join('\n')).toMatch(/^.*set BACKUP_DIR.*\n.*is in use.*\n.*check SMTP_URL.*$/)
  expect(failures.join()).not.toContain('hunter2')
})

it.each([
  [200, 0],
  [503, 1],
])("takes a running shop's %i as the exit code %i", async (status, code) => {
  const data = openDataDir(scratch())
  recordProcess(data.lock, process.pid)
  expect((await consult({ DATA_DIR: data.root, PORT: await listen(status) })).code).toBe(code)
})

it('fails on a warning only when strict', async () => {
  const shop = { PUBLIC_URL: 'https://tienda.example' }
  expect((await consult(shop)).code).toBe(0)
  expect((await consult(shop, ['--strict'])).code).toBe(1)
})

it("warns a public shop of a trial's settings", () => {
  const subjects = (env, saved?) =>
    examinePublicShop(readSettings({ DATA_DIR: scratch(), DEMO: '0', ...env }), saved).map(
      ({ subject }) => subject,
    )
  const mail = { SMTP_URL: 'smtp://mail.example', MAIL_FROM: 'hola@tienda.example' }
  const open = { ...mail, PUBLIC_URL: 'https://tienda.example', TRUSTED_PROXIES: 'loopback' }
  const stripe = { STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' }
  expect(subjects(open)).toEqual([])
  expect(subjects({ ...open, DEMO: '' })).toEqual(['Demo'])
  expect(subjects({ ...open, ...stripe, TRUSTED_PROXIES: '' })).toEqual(['Proxy', 'Stripe'])
  const saved = [{ _id: 'mail' }, { _id: 'paypal', isTest: true }, { _id: 'stripe', isTest: false }]
  expect(subjects({ ...open, SMTP_URL: '' }, saved)).toEqual(['PayPal'])
  expect(subjects({ HOST: '0.0.0.0', RATE_LIMITS: 'off' })).toEqual([
    'Address',
    'HTTPS',
    'Limits',
    'Email',
  ])
})

it('notices a misspelt name in .env, and that others can read it', () => {
  const file = path.join(scratch({ '.env': 'PORT=1\nSMPT_URL=x\nCOMPOSE_PROFILES=https' }), '.env')
  expect(examineEnvFile(file).map(({ text }) => text)).toEqual([
    expect.stringContaining('SMPT_URL'),
    expect.stringContaining('chmod 600'),
  ])
})

it('notices a full disk, and a mongod that does not run', () => {
  const levels = [1e8, 1e9, 1e10].map((bytes) => judgeSpace('Data', '/data', bytes).level)
  expect(levels).toEqual(['failure', 'warning', 'ok'])
  const broken = path.join(scratch({ mongod: '#!/bin/sh\nexit 132' }), 'mongod')
  expect(examineMongod(broken).level).toBe('failure')
})
