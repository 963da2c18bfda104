import { MongoClient } from 'mongodb'
import { afterEach, expect, test } from 'vitest'
import { newEmail } from '../support/accounts'
import { shopUrl, succeed, visitor } from '../support/api'
import { waitForEmail } from '../support/mail'
import { asNew } from '../support/people'

const [SHOWN, EMAILED, REFUSED] = ['layout.skip', 'email.visitShop', 'refusal.not_found']

const editor = await asNew('editor')
const change = (id, texts, locale = 'en') =>
  editor.patch(`/staff/wording/${id}?locale=${locale}`, { texts })
const overrideOf = async (id) =>
  (await succeed(editor.get('/staff/wording'))).find((message) => message.id === id).override
const pageIn = async (locale) => (await fetch(`${shopUrl}/${locale}/contact`)).text()

afterEach(async () => {
  for (const id of [SHOWN, EMAILED, REFUSED]) await succeed(change(id, { es: null, en: null }))
})

test('an override is in the page that the server renders, in its language only, until it is reset', async () => {
  const { builtIn } = await succeed(change(SHOWN, { en: 'Jump & go' }))
  await expect.poll(() => pageIn('en'), { timeout: 2000 }).toContain('>Jump &amp; go<')
  expect(await pageIn('es')).toContain(`>${builtIn.es}<`)

  await succeed(change(SHOWN, { en: ' ' }))
  expect(await overrideOf(SHOWN)).toEqual({ es: null, en: null })
  await expect.poll(() => pageIn('en'), { timeout: 2000 }).toContain(`>${builtIn.en}<`)
})

test('an override reaches emails, as text', async () => {
  await succeed(change(EMAILED, { es: 'Ven & mira' }))
  const email = newEmail()
  await succeed(visitor.post('/shop/account/sign-up', { email }))
  expect((await waitForEmail(email)).html).toContain('>Ven &amp; mira<')
})

test('what another process saves reaches the server’s own messages', async () => {
  const mongo = await MongoClient.connect(process.env.DATABASE_URI)
  const written = { $set: { 'text.en': 'Nothing here' } }
  await mongo.db().collection('wording').updateOne({ key: REFUSED }, written, { upsert: true })
  await mongo.close()

  const said = async () =>
    (await visitor.get('/shop/products/99999999?locale=en')).body.error.message
  await expect.poll(said, { timeout: 2000 }).toBe('Nothing here')
})

test('a broken override is refused with the reason, and the other language is not saved either', async () => {
  const { status, body } = await change(SHOWN, { es: 'Saltar ya', en: 'Skip {where}' }, 'es')
  expect(status).toBe(400)
  expect(body.error.fields.en).toContain('Este mensaje no tiene {where}')
  expect(await overrideOf(SHOWN)).toEqual({ es: null, en: null })
})

test.each(['nothing.here', 'validation.name', 'constructor'])(
  '%s is no message to override',
  async (id) => {
    expect((await change(id, { en: 'Text' })).body.error.fields.id).toContain(id)
  },
)
