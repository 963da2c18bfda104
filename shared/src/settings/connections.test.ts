import { expect, it } from 'vitest'
import { connectionSchema, withoutSecrets } from './connections'

const mail = {
  ...{ host: 'smtp.tienda.example', security: 'tls', port: '465' },
  ...{ user: 'hola', password: 'abcd efgh', from: 'hola@tienda.example' },
}
const stripe = { secretKey: 'sk_test_1', webhookSecret: 'whsec_1' }

const problems = (name, typed, saved?) =>
  connectionSchema(name, saved)
    .safeParse(typed)
    .error?.issues.map(({ path }) => path.join())

it('takes keys as they are pasted, and drops what is no field', () => {
  const pasted = { secretKey: ' sk_test_1\u200b\n', webhookSecret: 'whsec_1\t', apiUrl: 'http://x' }
  expect(connectionSchema('stripe').parse(pasted)).toEqual(stripe)
})

it('keeps a secret that is left empty', () => {
  expect(connectionSchema('stripe', stripe).parse({ webhookSecret: 'whsec_2' })).toEqual({
    secretKey: 'sk_test_1',
    webhookSecret: 'whsec_2',
  })
  const typed = { ...mail, password: '', from: 'ventas@tienda.example' }
  expect(connectionSchema('mail', mail).parse(typed).password).toBe('abcd efgh')
})

it.each([{ host: 'smtp.other.example' }, { port: '2465' }, { user: 'other' }])(
  'never sends the saved password elsewhere: %o',
  (moved) => {
    expect(problems('mail', { ...mail, ...moved, password: '' }, mail)).toEqual(['password'])
  },
)

it.each([
  ['stripe', { ...stripe, secretKey: 'pk_test_1' }, 'secretKey'],
  ['paypal', { mode: 'live', clientId: 'a b', clientSecret: 'b', webhookId: 'c' }, 'clientId'],
  ['mail', { ...mail, host: 'smtps://smtp.tienda.example' }, 'host'],
  ['mail', { ...mail, port: '65536' }, 'port'],
  ['mail', { ...mail, security: 'none' }, 'security'],
  ['mail', { ...mail, from: 'Tienda' }, 'from'],
])('names the field at fault: %s %o', (name, typed, field) => {
  expect(problems(name, typed)).toEqual([field])
})

it('shows nothing of a secret', () => {
  expect(withoutSecrets('stripe', stripe)).toEqual({})
  expect(withoutSecrets('mail', mail)).toEqual({ ...mail, password: undefined })
})

it.each([
  ['https://id.example.com/realms/a/', 'https://id.example.com/realms/a/'],
  [' https://id.example.com/.well-known/openid-configuration', 'https://id.example.com'],
  ['http://127.0.0.1:9000', 'http://127.0.0.1:9000'],
  ['http://id.example.com', undefined],
  ['http://localhost.example.com', undefined],
  ['https://user:secret@id.example.com', undefined],
  ['id.example.com', undefined],
])('the issuer %s is taken as %s', (issuer, taken) => {
  const typed = { label: 'Llave', issuer, clientId: 'id', clientSecret: 'secret' }
  expect(connectionSchema('oidc').safeParse(typed).data?.issuer).toBe(taken)
})
