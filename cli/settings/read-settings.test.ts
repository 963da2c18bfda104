import path from 'node:path'
import { expect, it } from 'vitest'
import { ROOT } from '../bootstrap/paths.js'
import { readSettings, userPath } from './read-settings'
import { systemEnvironment } from './system-environment'

it('needs no variable, and takes an empty one as unset', () => {
  expect(readSettings({ PORT: '', DEMO: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
    dataDir: path.join(ROOT, '.data'),
    demo: undefined,
    rateLimits: 'on',
  })
})

it.each([
  [{ PORT: '4000', HOST: '0.0.0.0' }, 'http://localhost:4000'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://Tienda.example/' }, 'https://tienda.example'],
])('gives %j the public address %s', (environment, publicUrl) => {
  expect(readSettings(environment).publicUrl).toBe(publicUrl)
})

it.each([
  ['PORT', '70000'],
  ['PUBLIC_URL', 'tienda.example'],
  ['PUBLIC_URL', 'https://tienda.example/shop'],
  ['DATABASE_URI', 'postgres://user:hunter2@db'],
  ['DEMO', 'maybe'],
  ['OWNER_PASSWORD', 'hunter2'],
  ['RATE_LIMITS', '0'],
  ['TRUSTED_PROXIES', 'loopback, caddy'],
  ['TRUSTED_PROXIES', '0.0.0.0/0'],
  ['TRUSTED_PROXIES', '10.0.0.0/33'],
  ['MONGODB_PASSWORD', 'hunter2@db'],
  ['S3_BUCKET', 's3://fotos'],
  ['STRIPE_SECRET_KEY', 'pk_live_hunter2'],
  ['PAYPAL_API_URL', 'sandbox'],
  ['SMTP_URL', 'https://user:hunter2@mail.example'],
  ['MAIL_FROM', 'Tienda <hola@tienda.example>'],
])('refuses %s=%s by name, without repeating the value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} must be (?!.*hunter2)`),
  )
})

it('wants a sender along with a mail server', () => {
  const SMTP_URL = 'smtps://hola%40tienda.example:secret@mail.example:465'
  expect(() => readSettings({ SMTP_URL })).toThrow(/^MAIL_FROM must be set/)
  expect(readSettings({ SMTP_URL, MAIL_FROM: 'hola@tienda.example' }).smtpUrl).toBe(SMTP_URL)
})

it('wants all of a payment provider’s keys, or none', () => {
  const stripe = { STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' }
  expect(readSettings(stripe).environment).toMatchObject(stripe)
  expect(() => readSettings({ ...stripe, PAYPAL_CLIENT_ID: 'a', PAYPAL_WEBHOOK_ID: 'b' })).toThrow(
    'PAYPAL_CLIENT_SECRET must be set along with PAYPAL_CLIENT_ID.',
  )
})

it('names every problem at once', () => {
  expect(() => readSettings({ PORT: 'x', S3_ACCESS_KEY_ID: 'a' })).toThrow(
    /^PORT must.*\nS3_BUCKET must be set.*\nS3_SECRET_ACCESS_KEY must be set.*$/,
  )
})

it('takes each kind of proxy', () => {
  const TRUSTED_PROXIES = 'loopback, uniquelocal,192.0.2.1,192.0.2.0/24, 2001:db8::/32,::1'
  expect(readSettings({ TRUSTED_PROXIES }).environment).toEqual({ TRUSTED_PROXIES })
})

it('keeps backups with the data, unless given a full path', () => {
  expect(readSettings({ DATA_DIR: '/shop' }).backupDir).toBe('/shop/backups')
  expect(readSettings({ DATA_DIR: '/shop', BACKUP_DIR: '/kept' }).backupDir).toBe('/kept')
})

it('finds a file from where npm was run', () => {
  expect(userPath('../a.csv', { INIT_CWD: '/home/shop/docs' })).toBe('/home/shop/a.csv')
})

it("keeps the user's database and mail server from builds and tests", () => {
  const environment = { PATH: '/bin', DATABASE_URI: 'mongodb://real', SMTP_URL: 'smtp://real' }
  expect(systemEnvironment(environment)).toEqual({ PATH: '/bin', NEXT_TELEMETRY_DISABLED: '1' })
})
