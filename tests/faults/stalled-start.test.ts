import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { PREPARE } from '../support/backups'
import { ROOT } from '../support/run-node'
import { bareShop } from './support/bare-shop'

test('a start that wakes to find its lock taken stops, and leaves the lock alone', async () => {
  const { db, env } = await bareShop()
  const [upkeep, lock] = [db.collection('upkeep'), { taskSlug: 'lock' }]
  const start = spawn(process.execPath, PREPARE, { cwd: path.join(ROOT, 'cms'), env })
  onTestFinished(() => void start.kill('SIGKILL'))
  const ended = Promise.all([once(start, 'exit'), text(start.stdout)])
  const heldUntil = async () => (await upkeep.findOne(lock))?.waitUntil
  await expect.poll(heldUntil, { timeout: 60_000, interval: 10 }).toBeTruthy()

  start.kill('SIGSTOP')
  // What a successor would write once 30 seconds had passed.
  const successor = { holder: 'successor', waitUntil: new Date('2999-01-01') }
  await upkeep.updateOne(lock, { $set: successor })
  start.kill('SIGCONT')

  const [[status], output] = await ended
  expect(await upkeep.findOne(lock)).toMatchObject(successor)
  expect([status, output]).toEqual([1, expect.stringContaining('has taken its place')])
  expect(await db.collection('payload-migrations').countDocuments()).toBe(0)
  expect(await db.collection('users').countDocuments()).toBe(0)
})
