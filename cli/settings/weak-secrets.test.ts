import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { readSettings } from './read-settings'
import { findWeakness } from './weak-secrets'

const PUBLIC_URL = 'https://tienda.example'

it.each([
  ['PAYLOAD_SECRET', 'a'.repeat(64), 'is too repetitive'],
  ['PAYLOAD_SECRET', 'k8Zq2mXw'.repeat(8), 'is too repetitive'],
  ['PAYLOAD_SECRET', '0123456789abcdef0123456789abcdef', 'is too repetitive'],
  ['PAYLOAD_SECRET', 'abcdefghijklmnopqrstuvwxyz9876543210', 'is too repetitive'],
  ['PAYLOAD_SECRET', 'CHANGE-ME-to-something-long-and-random', "looks like an example's"],
  ['MONGODB_PASSWORD', 'k8Zq2mXw', 'is shorter than 24 characters'],
  ['OWNER_PASSWORD', '1234567890', 'is too repetitive'],
  ['OWNER_PASSWORD', 'Contraseña2026', "looks like an example's"],
])('a public shop refuses %s=%s, and a local one takes it', (name, secret, weakness) => {
  expect(() => readSettings({ PUBLIC_URL, [name]: secret })).toThrow(`${name} ${weakness},`)
  expect(readSettings({ [name]: secret }).isPublic).toBe(false)
})

it.each([
  [{ HOST: '0.0.0.0' }, true],
  [{ HOST: '::', PUBLIC_URL: 'http://localhost:3000' }, true],
  [{ PUBLIC_URL: 'http://127.0.0.1.tienda.example' }, true],
  [{ PUBLIC_URL: 'http://localhost.tienda.example' }, true],
  [{ HOST: '::1' }, false],
  [{ PUBLIC_URL: 'https://tienda.localhost' }, false],
])('takes %j as public: %s', (environment, isPublic) => {
  expect(readSettings(environment).isPublic).toBe(isPublic)
})

it('takes random secrets of the shortest length, and a phrase', () => {
  const random = Array.from({ length: 2000 }, (_, seed) =>
    createHash('sha256').update(String(seed)).digest('hex').slice(0, 32),
  )
  expect(random.filter((secret) => findWeakness(secret, 32))).toEqual([])
  expect(findWeakness('jacaranda en marzo', 10)).toBeUndefined()
})
