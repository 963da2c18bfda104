import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { newEmail } from '../support/accounts'
import { shopUrl, succeed, unique } from '../support/api'
import { follow, mongo, staffList, subjectsTo, subscribe } from '../support/audience'
import { createProduct } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { buy } from '../support/orders'
import { asOwner } from '../support/people'

const owner = await asOwner()

async function exported(email) {
  const file = await succeed(owner.get('/staff/subscriber-export'))
  return parse(file, { bom: true, columns: true }).filter((row) => row.Email === email)
}

test('has someone only once she confirms, with her consent, until she leaves', async () => {
  const email = newEmail()
  const answers = [await subscribe(email, { place: 'section' }), await subscribe(email)]
  const [confirm, leave] = (await waitForEmail(email)).links
  // A mail scanner opens every link.
  for (const link of [confirm, leave]) expect((await fetch(link)).status).toBe(200)
  expect(await exported(email)).toEqual([])

  await succeed(follow(confirm))
  await succeed(follow(confirm))
  expect(await exported(email)).toEqual([
    {
      ...{ Email: email, Name: '', Language: 'en', 'Consent source': 'section' },
      'Consent date': expect.stringMatching(/^20.*Z$/),
      'Consent text': expect.stringMatching(/ofertas de|offers from/),
    },
  ])
  answers.push(await subscribe(email))
  expect(answers.map(({ status, body }) => [status, body])).toEqual(
    Array(3).fill([202, { accepted: true }]),
  )
  expect(await subjectsTo(email)).toHaveLength(1)

  await succeed(follow(leave))
  expect(await exported(email)).toEqual([])
  await succeed(follow(confirm))
  expect(await exported(email)).toHaveLength(1)
})

test('can’t be confirmed a week after it was asked for', async () => {
  const _id = newEmail()
  await subscribe(_id)
  const [confirm] = (await waitForEmail(_id)).links
  const $set = { 'asked.at': new Date(Date.now() - 8 * 86_400_000) }
  await mongo.db().collection('recipients').updateOne({ _id }, { $set })
  expect((await follow(confirm)).status).toBe(404)
})

test('is asked for at checkout only when ticked, and a subscriber gets her name by buying', async () => {
  const { variantId } = await createProduct()
  const [quiet, keen] = [newEmail(), newEmail()]
  const as = (email) => ({ name: '=Ana', email, phone: '5512345678' })
  await buy(variantId, 1, { customer: as(quiet) })
  await buy(variantId, 1, { customer: as(keen), newsletter: true })
  await succeed(follow((await waitForEmail(keen, /suscripción/)).links[0]))
  expect(await subjectsTo(quiet, /suscripción/)).toEqual([])
  expect(await exported(keen)).toMatchObject([{ Name: "'=Ana", 'Consent source': 'checkout' }])

  const early = newEmail()
  await subscribe(early)
  await succeed(follow((await waitForEmail(early)).links[0]))
  await buy(variantId, 1, { customer: { ...as(early), name: 'Luz' } })
  expect(await staffList('subscribers', early)).toMatchObject([{ name: 'Luz' }])
})

test('can’t flood an inbox, however its address is spelled', async () => {
  const name = unique()
  const spellings = Array.from({ length: 12 }, (_, turn) => `${name}+${turn}@example.com`)
  await Promise.all(spellings.map((email) => succeed(subscribe(email))))
  const sent = await Promise.all(spellings.map((email) => subjectsTo(email)))
  expect(sent.flat()).toHaveLength(3)
})

test('is left by a mail program’s one click, which has no cookie, origin or JSON', async () => {
  const email = newEmail()
  await subscribe(email)
  const [confirm, leave] = (await waitForEmail(email)).links
  await succeed(follow(confirm))
  const address = shopUrl + new URL(leave).pathname.replace('/en', '/api/shop')
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })

  await fetch(address)
  expect(await exported(email)).toHaveLength(1)
  expect((await fetch(address, { method: 'POST', body, redirect: 'error' })).status).toBe(200)
  expect(await exported(email)).toEqual([])
})
