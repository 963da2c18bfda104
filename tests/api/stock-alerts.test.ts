import { expect, test } from 'vitest'
import { newEmail } from '../support/accounts'
import { succeed, unique } from '../support/api'
import { askFor, follow, staffList, subjectsTo } from '../support/audience'
import { createProduct, createSized } from '../support/catalog'
import { sell } from '../support/counter'
import { importFile, findProduct, shopifyFile } from '../support/imports'
import { emailsTo, waitForEmail } from '../support/mail'
import { act, buy, received } from '../support/orders'
import { runExpiry, runWork } from '../support/payments'
import { asOwner } from '../support/people'

const owner = await asOwner()

const receive = (variantId) =>
  succeed(owner.post('/staff/stockroom/receipts', { lines: [{ variantId, quantity: 1 }] }))

test('writes once when that variant is back, and staff see who waits until then', async () => {
  const [dress, email] = [await createSized({ stock: 0 }), newEmail()]
  for (const each of [email, email.toUpperCase(), newEmail()])
    await succeed(askFor(dress.m, each, 'en'))
  await receive(dress.s)
  await runWork('announceRestocks')

  expect(await staffList('stock-alerts', dress.name.es)).toMatchObject([
    { variantName: 'M', people: [{ email }, {}] },
  ])
  const toReorder = await staffList('stockroom/reorder', dress.name.es.split(' ')[1])
  expect(toReorder[0]).toMatchObject({ variantId: dress.m, waiting: 2 })

  await receive(dress.m)
  await runWork('announceRestocks')
  await sell(dress.m)
  await receive(dress.m)
  await runWork('announceRestocks')

  expect(await subjectsTo(email)).toEqual([`Back in stock: ${dress.name.en} (M)`])
  expect((await emailsTo(email))[0].links[0]).toMatch(/\/en\/products\/.+\?size=m$/)
  expect(await staffList('stock-alerts', dress.name.es)).toEqual([])
})

test('writes by whatever path the stock came', async () => {
  const soldOut = async (take) => {
    const product = await createProduct({ stock: 1 })
    return { ...product, order: await take(product.variantId) }
  }
  const setStock = ({ id, variantId }, count) =>
    succeed(
      owner.patch(`/staff/products/${id}`, {
        variants: [{ id: variantId, stock: { count, seen: 0 } }],
      }),
    )
  const handle = unique()
  const file = (count) => shopifyFile(`${handle},Jarra,,,,${count},100,,`)
  await importFile(file(0))
  const [cancelled, expired, returned, edited, untracked] = [
    ...[await soldOut(buy), await soldOut(buy)],
    await soldOut((variantId) => received([{ variantId, quantity: 1 }])),
    ...[await createProduct({ stock: 0 }), await createProduct({ stock: 0 })],
  ]
  const imported = { variantId: (await findProduct(handle)).variants[0].id }
  const all = [cancelled, expired, returned, edited, untracked, imported]
  const emails = all.map(() => newEmail())
  for (const [index, { variantId }] of all.entries())
    await succeed(askFor(variantId, emails[index]))

  await succeed(act(cancelled.order, 'cancel'))
  await runExpiry([expired.order])
  const remove = [{ variantId: returned.variantId, quantity: 1 }]
  await succeed(act(returned.order, 'changes', { remove }))
  await setStock(edited, 2)
  await setStock(untracked, null)
  await importFile(file(3), 'locale=en&updateStock=true')
  await runWork('announceRestocks')

  for (const email of emails)
    expect(await subjectsTo(email)).toEqual([expect.stringMatching(/^Ya volvió/)])
})

test('waits while the product is hidden, and can’t be asked for what is in stock', async () => {
  const [product, email] = [await createProduct({ stock: 0 }), newEmail()]
  const show = (visible) => succeed(owner.patch(`/staff/products/${product.id}`, { visible }))
  await succeed(askFor(product.variantId, email))
  await show(false)
  await receive(product.variantId)
  await runWork('announceRestocks')
  expect(await subjectsTo(email)).toEqual([])

  await show(true)
  const { error } = (await askFor(product.variantId, newEmail())).body
  expect(error.fields.variantId).toMatch(/Ya está disponible/)
  await waitForEmail(email)
})

test('brings one email for all that came back together, whose link cancels the rest', async () => {
  const [dress, email] = [await createSized({ stock: 0 }), newEmail()]
  for (const variantId of [dress.s, dress.m, dress.l]) await succeed(askFor(variantId, email))
  const lines = [dress.s, dress.m].map((variantId) => ({ variantId, quantity: 1 }))
  await succeed(owner.post('/staff/stockroom/receipts', { lines }))
  await runWork('announceRestocks')

  expect(await subjectsTo(email)).toEqual(['Ya volvieron 2 productos que esperabas'])
  await succeed(follow((await emailsTo(email))[0].links.at(-1)))
  expect(await staffList('stock-alerts', email)).toEqual([])
})
