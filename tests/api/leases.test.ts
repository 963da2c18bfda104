import { MongoClient } from 'mongodb'
import { afterAll, expect, test } from 'vitest'
import { claim } from '../../cms/src/platform/database/lease'
import { withLock } from '../../cms/src/platform/database/with-lock'
import { unique } from '../support/api'

const mongo = new MongoClient(process.env.DATABASE_URI)
const db = mongo.db(unique('leases-'))

afterAll(async () => {
  await db.dropDatabase()
  await mongo.close()
})

/** What a stall of 30 s leaves, without the wait. */
const lapse = (collection, filter = {}) =>
  collection.updateMany(filter, { $set: { waitUntil: new Date(0) } })

/** Takes the lock, and keeps it until `finish`. */
function holdLock() {
  return new Promise((entered) => {
    const ended = withLock(db, (confirmLock) => {
      return new Promise((end) => entered({ confirmLock, finish: () => (end(), ended) }))
    })
  })
}

async function stallAndSucceed() {
  const stalled = await holdLock()
  const upkeep = db.collection('upkeep')
  const { holder } = await upkeep.findOne()
  const waiting = holdLock()
  // Until the successor is in, since the first holder's timer may renew it meanwhile.
  await expect
    .poll(async () => (await lapse(upkeep, { holder })).matchedCount, { timeout: 30_000 })
    .toBe(0)
  return { upkeep, stalled, successor: await waiting }
}

test('a holder that stalled does not release its successor’s lock', async () => {
  const { upkeep, stalled, successor } = await stallAndSucceed()

  await stalled.finish()
  expect((await upkeep.findOne()).waitUntil).toEqual(expect.any(Date))

  await successor.finish()
  expect((await upkeep.findOne()).waitUntil).toBeNull()
})

test('a holder that stalled is stopped before its next write', async () => {
  const { stalled, successor } = await stallAndSucceed()

  await expect(stalled.confirmLock()).rejects.toThrow('has taken its place')
  await expect(successor.confirmLock()).resolves.toBeUndefined()

  await Promise.all([stalled.finish(), successor.finish()])
})

test('a lease that has passed on can’t renew, reschedule or delete the work', async () => {
  const work = db.collection('work')
  await work.insertOne({ waitUntil: null })
  const stalled = await claim(work, {})
  expect(await claim(work, {})).toBeNull()
  await lapse(work)
  const successor = await claim(work, {})
  const held = await work.findOne()

  expect(await stalled.renew()).toBe(false)
  await stalled.release(new Date(0))
  await stalled.remove()

  expect(await work.findOne()).toEqual(held)
  expect(await successor.renew()).toBe(true)
})

test('a lease that lapsed and that nobody took is still its holder’s', async () => {
  const work = db.collection('lonely-work')
  await work.insertOne({})
  const lease = await claim(work, {})
  await lapse(work)

  expect(await lease.renew()).toBe(true)
  expect(await claim(work, {})).toBeNull()
})
