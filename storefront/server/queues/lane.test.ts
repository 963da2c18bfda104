import { setImmediate } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Lane, Overloaded } from './lane'

let lane, started, finish

function join(rank, name = rank, isWanted = () => true) {
  const work = () => new Promise((resolve) => (started.push(name), (finish = resolve)))
  return lane.run({ rank, isWanted }, work).catch((error) => error)
}

async function refused(rank, count) {
  let refusals = 0
  for (let n = 0; n < count; n++)
    void join(rank).then((result) => result instanceof Overloaded && refusals++)
  await vi.advanceTimersByTimeAsync(0)
  return refusals
}

async function finishAll() {
  await vi.advanceTimersByTimeAsync(0)
  for (let seen = 0; seen < started.length; seen++) {
    finish()
    await vi.advanceTimersByTimeAsync(0)
  }
}

beforeEach(() => {
  vi.useFakeTimers()
  lane = new Lane({ atOnce: 1, room: 100 })
  started = []
  void join('program', 'running')
})
afterEach(() => vi.useRealTimers())

test('takes a burst, and refuses what is past its room, rank by rank and never staff', async () => {
  expect(await refused('program', 110)).toBe(10)
  expect(await refused('browser', 100)).toBe(0)
  expect(await refused('staff', 500)).toBe(0)
})

test('takes no more while its queue stands, but always has room for 16 connections', async () => {
  void join('program')
  await vi.advanceTimersByTimeAsync(3000)
  expect(await refused('program', 16)).toBe(0)
  expect(await refused('program', 20)).toBeGreaterThan(10)
})

test('higher ranks go first, but not before one who has waited long', async () => {
  void join('program', 'long ago')
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000)
  for (const rank of ['program', 'browser', 'first', 'staff']) void join(rank)
  await finishAll()
  expect(started).toEqual(['running', 'long ago', 'staff', 'first', 'browser', 'program'])
})

test('does no work for a visitor who has left', async () => {
  void join('program', 'left', () => false)
  void join('program', 'stayed')
  await finishAll()
  expect(started).toEqual(['running', 'stayed'])
})

test('work that waits for long lets the next start, and still gives its result', async () => {
  const slow = join('program', 'slow')
  await vi.advanceTimersByTimeAsync(5000)
  const finishSlow = finish
  void join('program', 'next')
  await vi.advanceTimersByTimeAsync(5000)
  finishSlow('done')
  expect([started.at(-1), await slow]).toEqual(['next', 'done'])
})

test('gives way to another lane’s work, though not for ever', async () => {
  vi.useRealTimers()
  const ticket = { rank: 'program', isWanted: () => true } as const
  const checkout = new Lane({ atOnce: 9, room: 9 })
  const polite = new Lane({ atOnce: 9, room: 9, givesWayTo: checkout })
  const done = []

  const order = checkout.run(ticket, () => setImmediate().then(() => done.push('order')))
  await Promise.all([order, polite.run(ticket, async () => done.push('list'))])
  void checkout.run(ticket, () => new Promise(() => {}))
  await polite.run(ticket, async () => done.push('late list'))
  expect(done).toEqual(['order', 'list', 'late list'])
})
