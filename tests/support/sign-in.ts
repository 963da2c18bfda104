import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { client, ownerLogin, shopUrl, succeed, visitor } from './api'
import { TWILIO_KEYS } from './fakes/fake-twilio'
import { emailsTo } from './mail'
import { visitProvider } from './openid-provider'
import { asOwner } from './people'

const currentPassword = ownerLogin.password

export const TWILIO = { ...TWILIO_KEYS, channels: 'both', dailyLimit: '500' }

export const connect = async (name, values) =>
  (await asOwner()).post(`/staff/connections/${name}`, { ...values, currentPassword })

export const disconnect = async (name) =>
  succeed((await asOwner()).post(`/staff/connections/${name}/disconnect`, { currentPassword }))

export const newPhone = (ending = String(randomInt(1000, 10_000))) =>
  `+52331${randomInt(100, 1000)}${ending}`

export async function messagesTo(phone) {
  const messages = await (await fetch(`${process.env.TWILIO_API_URL}/messages`)).json()
  return messages.filter(({ to }) => to === phone)
}

/** Runs `ask`, and gives its answer with what `list` then gains. */
async function withNews(list, ask) {
  const before = (await list()).length
  const answer = await ask()
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(50)) {
    const all = await list()
    if (all.length > before) return { ...answer, news: all.at(-1) }
  }
  throw new Error('No code came')
}

export async function withPhoneCode(phone, ask) {
  const { news, ...answer } = await withNews(() => messagesTo(phone), ask)
  return { ...answer, code: news.code }
}

export async function withEmailCode(email, ask) {
  const list = async () =>
    (await emailsTo(email)).filter(({ subject }) => /código|code/.test(subject)).toReversed()
  const { news, ...answer } = await withNews(list, ask)
  return { ...answer, code: /^\d{6}$/m.exec(news.text)?.[0], text: news.text }
}

export const askCode = (body) => visitor.post('/shop/account/codes', body)

export const tryCode = ({ challenge, code }, headers?) =>
  visitor.post('/shop/account/codes/verify', { challenge, code }, headers)

export const emailCode = (email) =>
  withEmailCode(email, () => succeed(askCode({ channel: 'email', email })))

export async function signInByEmail(email) {
  return { email, ...client((await succeed(tryCode(await emailCode(email)))).token) }
}

/** Asks one of the two routes that verify a phone for a code, and gives the answer to that code. */
export async function addPhone(person, phone, path = '/shop/account/phone') {
  const body = { phone, channel: 'sms', currentPassword: person.password }
  const proof = await withPhoneCode(phone, () => succeed(person.post(path, body)))
  return person.post(`${path}/verify`, proof)
}

/** Leaves for the provider, as a visitor or to link it to `person`'s account. */
export async function depart({ person, from } = {}) {
  const path = `/shop/account/providers/oidc${person ? '/link' : ''}`
  const left = await (person ?? visitor).post(path, { from, currentPassword: person?.password })
  const url = new URL((await succeed(left)).url)
  return { url, cookie: left.headers.getSetCookie()[0].split(';')[0] }
}

/** Gives what the shop adds to the page's address, and the sign-in if it began one. */
export async function comeBack(url, cookie, person?) {
  const cookies = [cookie, person && `payload-token=${person.token}`].filter(Boolean).join('; ')
  const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookies } })
  const page = new URL(response.headers.get('location'), shopUrl)
  const token = /payload-token=([^;]+)/.exec(response.headers.getSetCookie().join())?.[1]
  return { page, news: Object.fromEntries(page.searchParams), person: token && client(token) }
}

export async function throughProvider(who, options = {}) {
  const { url, cookie } = await depart(options)
  return comeBack(await visitProvider(url, who), cookie, options.person)
}

export const securityOf = (person) => succeed(person.get('/shop/account/security'))

export const accountOf = async (person) => (await succeed(person.get('/shop/account'))).account
