import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { PROVIDER_ROWS } from '@vitrina/shared/sales/payment-providers'
import { MongoClient } from 'mongodb'
import { generate } from 'selfsigned'
import { freePort } from '../../cli/system/ports'
import { client, ownerLogin, succeed, unique } from './api'
import { prepare } from './backups'
import { spawnCms } from './cms-server'
import { fakeMercadoPago } from './fakes/fake-mercado-pago'
import { fakePaypal } from './fakes/fake-paypal'
import { startFake } from './fakes/fake-server'
import { fakeStripe } from './fakes/fake-stripe'
import { mailServer, SMTP_LOGIN } from './smtp'
import { spawnStorefront } from './storefront-server'

export async function newCertificate() {
  const extensions = [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }]
  const subject = [{ name: 'commonName', value: unique('mail-') }]
  const { private: key, cert } = await generate(subject, {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions,
  })
  return { key, cert }
}

async function untilHealthy(url) {
  const ask = () => fetch(`${url}/api/health`).catch(() => null)
  for (const deadline = Date.now() + 120_000; !(await ask())?.ok; await sleep(200))
    if (Date.now() > deadline) throw new Error(`${url} did not start`)
}

/**
 * A new shop with no keys and no mail server in its variables. It has fakes of its own, and trusts
 * the certificate of the mail servers that it starts.
 */
export async function startUnconnectedShop() {
  const mongo = new MongoClient(process.env.DATABASE_URI)
  const db = mongo.db(unique('connections-'))
  const dataDir = await mkdtemp(path.join(tmpdir(), 'vitrina-connections-'))
  const stops = [
    () => db.dropDatabase().finally(() => mongo.close()),
    () => rm(dataDir, { recursive: true }),
  ]

  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const certificate = await newCertificate()
  const trusted = path.join(dataDir, 'mail.pem')
  await writeFile(trusted, certificate.cert)
  const env = {
    ...process.env,
    DATABASE_URI: Object.assign(new URL(process.env.DATABASE_URI), { pathname: db.databaseName })
      .href,
    ...{ DATA_DIR: dataDir, DEMO: '0', PUBLIC_URL: url, NODE_EXTRA_CA_CERTS: trusted },
  }
  for (const { keys } of PROVIDER_ROWS)
    for (const { variable } of Object.values(keys)) env[variable] = ''
  for (const [variable, name, define] of [
    ['STRIPE_API_URL', 'stripe', fakeStripe],
    ['PAYPAL_API_URL', 'paypal', fakePaypal],
    ['MERCADO_PAGO_API_URL', 'mercado-pago', fakeMercadoPago],
  ]) {
    const fake = await startFake(define, { webhookUrl: `${url}/api/webhooks/${name}` })
    env[variable] = fake.url
    stops.push(fake.stop)
  }

  async function startServer(variables = {}) {
    const cms = await spawnCms({ ...env, ...variables })
    stops.push(cms.kill)
    await untilHealthy(cms.url)
    return cms
  }

  /** Gives it with the `details` that Settings asks for. */
  async function startMail(security = 'tls', keys = certificate) {
    const port = await freePort()
    const mail = mailServer(port, keys && { ...keys, secure: security === 'tls' })
    await mail.start()
    stops.push(mail.stop)
    const { username: user, password } = SMTP_LOGIN
    const details = { host: '127.0.0.1', port: String(port), security, user, password, from: user }
    return Object.assign(mail, { details })
  }

  const prepared = await prepare(env)
  if (prepared.status !== 0) throw new Error(prepared.stderr)
  const cms = await startServer()
  stops.push((await spawnStorefront(cms.url, port)).kill)
  await untilHealthy(url)

  const visitor = client(undefined, url)
  const owner = client((await succeed(visitor.post('/users/login', ownerLogin))).token, url)
  const variants = [{ price: 1_190_00, stock: { count: null } }]
  const product = await succeed(
    owner.post('/staff/products', { name: { es: 'Rebozo', en: 'Shawl' }, variants }),
  )
  async function stop() {
    for (const each of stops.toReversed()) await each()
  }
  return { url, env, db, cms, visitor, owner, product, startServer, startMail, stop }
}
