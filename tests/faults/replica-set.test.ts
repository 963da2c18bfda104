import { ObjectId } from 'mongodb'
import { expect, it } from 'vitest'
import { audit, printFigures } from './support/audit'
import { buy, createProduct, startBuyers, submit } from './support/buyers'
import { eventually } from './support/eventually'
import { startReplicaSet } from './support/replica-set'
import { startShop } from './support/shop'

it('loses nothing with the primary of three members', async () => {
  const set = await startReplicaSet(3)
  const shop = await startShop({ DATABASE_URI: set.uri })
  const product = await createProduct(shop)
  const primary = await set.primary()
  const buyers = await startBuyers(shop, product)

  await primary.kill()
  const seconds = await buyers.flow()

  const figures = await audit([shop], product, await buyers.finish())
  printFigures('SIGKILL to the primary of three', figures, seconds)
})

it('tells no retry of an order that a failover could still undo', async () => {
  const set = await startReplicaSet(3)
  const shop = await startShop({ DATABASE_URI: set.uri })
  const purchase = await buy(shop, await createProduct(shop))
  const primary = await set.primary()
  await Promise.all(set.members.filter((member) => member !== primary).map(({ kill }) => kill()))

  // What a commit leaves on the primary while it waits for another member to have it too.
  const orders = primary.client.db().collection('orders')
  const changes = { _id: new ObjectId(), number: 9999, token: 'lone', idempotencyKey: 'lone' }
  await orders.insertOne({ ...(await orders.findOne()), ...changes }, { writeConcern: { w: 1 } })

  const answer = await submit(shop, { ...purchase, key: 'lone' }).catch(() => undefined)
  expect(answer?.body.number).toBeUndefined()
  expect(answer?.status ?? 503).toBe(503)
})

it('comes back when the CMS has to start while its database is away', async () => {
  const set = await startReplicaSet(1)
  const shop = await startShop({ DATABASE_URI: set.uri })
  const product = await createProduct(shop)
  const buyers = await startBuyers(shop, product)

  await set.members[0].kill()
  shop.signal('cms', 'SIGKILL')
  await eventually(() => expect(shop.log()).toContain('cannot connect to MongoDB'))
  set.members[0].startAgain()
  const seconds = await buyers.flow()

  const figures = await audit([shop], product, await buyers.finish())
  printFigures('SIGKILL to both, timed from the return of mongod', figures, seconds)
})
