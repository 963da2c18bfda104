import { expect, onTestFinished, test } from 'vitest'
import { succeed, visitor } from '../support/api'
import { follow, leaveCheckout, mongo, staffList, subjectsTo } from '../support/audience'
import { createProduct } from '../support/catalog'
import { sell } from '../support/counter'
import { emailsTo } from '../support/mail'
import { buy, createDiscount } from '../support/orders'
import { runExpiry, runWork } from '../support/payments'
import { asOwner } from '../support/people'

const owner = await asOwner()

const unfinished = ({ email }) => staffList('unfinished-purchases', email)
const setReminders = (cartReminder) =>
  succeed(owner.patch('/staff/settings', { notifications: { cartReminder } }))

async function hoursLater(hours, ...checkouts) {
  const updatedAt = new Date(Date.now() - hours * 3_600_000)
  const _id = { $in: checkouts.map(({ key }) => key) }
  await mongo.db().collection('left-checkouts').updateMany({ _id }, { $set: { updatedAt } })
  await runWork('remindOfCarts')
}

test('shows with a WhatsApp link, until she takes it back or buys', async () => {
  const { variantId, name } = await createProduct()
  const lines = [{ variantId, quantity: 2 }]
  const { code: discountCode } = await createDiscount()
  const left = await leaveCheckout(lines, { discountCode })
  const undone = await leaveCheckout(lines, { discountCode: 'NO-SUCH-CODE' })

  const [row] = await unfinished(left)
  expect(row).toMatchObject({ order: null, total: 900_00, goods: [`2 × ${name.es}`] })
  expect(row.whatsAppUrl).toContain(`wa.me/52${left.phone}?`)
  expect(decodeURIComponent(row.whatsAppUrl)).toMatch(/Ana.*\/en\/emails\/cart\//s)

  await succeed(visitor.delete(`/shop/left-checkouts/${undone.key}`))
  const order = await buy(variantId, 1, { customer: left })
  expect([await unfinished(left), await unfinished(undone)]).toEqual([[], []])

  await runExpiry([order])
  expect(await unfinished(left)).toMatchObject([
    { order: order.number, whatsAppUrl: expect.stringContaining(order.token) },
  ])
})

test('gets one reminder, if that is on, and never after a purchase or a refusal', async () => {
  const { variantId } = await createProduct({ stock: null })
  const { code } = await createDiscount()
  const lines = [{ variantId, quantity: 2 }]
  const left = await leaveCheckout(lines, { discountCode: code })
  const [bought, walkedIn, recent, stale] = await Promise.all(
    [1, 2, 3, 4].map(() => leaveCheckout(lines)),
  )
  const reminders = ({ email }) => subjectsTo(email, /cart is waiting/)
  await buy(variantId, 1, { customer: { ...bought, phone: '5500000000' } })
  await sell(variantId, { customer: { name: 'Ana', phone: walkedIn.phone } })
  await hoursLater(72, stale)
  await hoursLater(5, left, bought, walkedIn)
  expect(await reminders(left)).toEqual([])

  await setReminders(true)
  onTestFinished(() => setReminders(false))
  await hoursLater(3, recent)
  await hoursLater(6, left)
  const counts = await Promise.all([left, bought, walkedIn, recent, stale].map(reminders))
  expect(counts.map(({ length }) => length)).toEqual([1, 0, 0, 0, 0])

  const [cart, stop] = (await emailsTo(left.email))[0].links
  const restored = await succeed(follow(cart))
  expect(restored).toMatchObject({ lines, discountCode: code })
  expect(JSON.stringify(restored)).not.toMatch(/Ana|@/)

  await hoursLater(5, await leaveCheckout(lines, { email: left.email }))
  expect(await reminders(left)).toHaveLength(1)
  await succeed(follow(stop))
  await succeed(follow(cart))
  expect(await unfinished(await leaveCheckout(lines, { email: left.email }))).toEqual([])
})
