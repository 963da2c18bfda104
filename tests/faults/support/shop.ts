import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { MongoClient } from 'mongodb'
import { onTestFailed, onTestFinished } from 'vitest'
import { ROOT } from '../../../cli/bootstrap/paths.js'
import { livingProcesses } from '../../../cli/bootstrap/process-records.js'
import { systemEnvironment } from '../../../cli/settings/system-environment'
import { openDataDir } from '../../../cli/data-dir/data-dir'
import { startChild } from '../../../cli/system/child'
import { freePort } from '../../../cli/system/ports'
import { waitUntilReady } from '../../../cli/system/run'
import { scratch } from '../../../cli/testing/scratch'
import { succeed } from '../../support/api'
import { mailServer } from '../../support/smtp'

const OWNER = { email: 'owner@example.com', password: randomBytes(12).toString('hex') }
const SECRET = randomBytes(32).toString('hex')
const COMMAND_LINES = { cms: /next-server/, storefront: /build\/main\.js/, mongod: /--dbpath/ }

/** Calls a shop's `/api`. Gives `{ status, body }`. */
function client(url, token?) {
  return async (method, path, body?, headers = {}) => {
    const isJson = body !== undefined && !(body instanceof FormData)
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: {
        ...(isJson && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `JWT ${token}` }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
      // As long as the checkout waits.
      signal: AbortSignal.timeout(30_000),
    })
    return { status: response.status, body: await response.json() }
  }
}

/** Looks only among the processes that this shop recorded as its own. */
function findProcess(data, name) {
  const commandLine = (pid) => execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)])
  const pid = livingProcesses(data.children).find((pid) =>
    COMMAND_LINES[name].test(String(commandLine(pid))),
  )
  if (!pid) throw new Error(`The shop has no ${name} running`)
  return pid
}

/** `npm start` until the test ends, with no demo, its own MongoDB and its own mail server. */
export async function startShop(variables: NodeJS.ProcessEnv = {}) {
  const data = openDataDir(variables.DATA_DIR ?? scratch())
  const mail = mailServer(await freePort())
  await mail.start()
  onTestFinished(() => mail.stop())

  const port = await freePort()
  const command = startChild({
    name: 'The shop',
    command: [process.execPath, 'cli/vitrina.js', 'start'],
    cwd: ROOT,
    env: {
      ...systemEnvironment(),
      PORT: String(port),
      DATA_DIR: data.root,
      DEMO: '0',
      RATE_LIMITS: 'off',
      PAYLOAD_SECRET: SECRET,
      OWNER_EMAIL: OWNER.email,
      OWNER_PASSWORD: OWNER.password,
      SMTP_URL: mail.url,
      MAIL_FROM: 'hola@tienda.example',
      ...variables,
    },
  })
  const log = () => command.lastLines(Infinity)
  onTestFinished(command.stop)
  onTestFailed(() => console.log(command.lastLines(40).replace(/(?<=^.{400}).+/gm, '…')))
  await waitUntilReady(command, async () => log().includes('Vitrina is ready'))

  const databaseUri = readFileSync(data.liveDatabaseUri, 'utf8')
  const mongo = await MongoClient.connect(databaseUri)
  onTestFinished(() => mongo.close())

  const url = `http://localhost:${port}`
  const visitor = client(url)
  const { token } = await succeed(visitor('POST', '/users/login', OWNER))
  return {
    url,
    data,
    mail,
    command,
    log,
    databaseUri,
    database: mongo.db(),
    visitor,
    token,
    owner: client(url, token),
    pidOf: (name) => findProcess(data, name),
    signal: (name, signal) => process.kill(findProcess(data, name), signal),
  }
}
