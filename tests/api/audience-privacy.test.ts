import { expect, test } from 'vitest'
import { newEmail } from '../support/accounts'
import { succeed } from '../support/api'
import { askFor, follow, leaveCheckout, mongo, subscribe } from '../support/audience'
import { createProduct } from '../support/catalog'
import { waitForEmail } from '../support/mail'
import { asNew, asOwner } from '../support/people'

const owner = await asOwner()

test('what someone left in these forms is downloaded and erased by her email', async () => {
  const [{ variantId }, email] = [await createProduct({ stock: 0 }), newEmail()]
  const { key } = await leaveCheckout([{ variantId, quantity: 1 }], { email })
  await askFor(variantId, email)
  await subscribe(email)
  const [confirm] = (await waitForEmail(email)).links
  const path = `/staff/personal-data?email=${email}`

  const data = await succeed(owner.get(path))
  expect(data).toMatchObject({
    emailChoices: { newsletterAsked: { place: 'footer' } },
    stockAlerts: [{ variantId }],
    leftCheckouts: [{ name: 'Ana Luz' }],
  })
  expect(JSON.stringify(data)).not.toContain(key)

  await succeed(follow(confirm))
  await succeed(owner.delete(path))
  for (const { name } of await mongo.db().listCollections().toArray()) {
    const filter = { $or: ['_id', 'email', 'to', 'input.to'].map((field) => ({ [field]: email })) }
    expect(await mongo.db().collection(name).countDocuments(filter), name).toBe(0)
  }
})

test('erasing by email can’t remove someone from the team', async () => {
  const [staff, editor] = [await asNew('staff'), await asNew('editor')]
  await staff.delete(`/staff/personal-data?email=${editor.email}`)
  expect((await succeed(editor.get('/users/me'))).user).toMatchObject({ role: 'editor' })
})
