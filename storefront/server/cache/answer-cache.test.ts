import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { toAnswer } from './answer'
import { AnswerCache } from './answer-cache'

const answer = (tags, body = 'body', status = 200, headers = {}) =>
  toAnswer(Buffer.from(body), { status, headers, tags: tags.split(' ').filter(Boolean) })

let cache
const fill = (key, tags = 'all', ...rest) => cache.fill(key, async () => answer(tags, ...rest))
const kept = (...keys) => keys.filter((key) => cache.find(key))

function pass(ms) {
  vi.advanceTimersByTime(ms)
  cache.hear([])
}

beforeEach(() => {
  vi.useFakeTimers()
  cache = new AnswerCache(200_000)
  cache.hear([])
})
afterEach(() => vi.useRealTimers())

test('keeps only a success that the CMS tagged', async () => {
  await Promise.all([fill('tagged'), fill('untagged', ''), fill('missing', 'all', '', 404)])
  await fill('cookie', 'all', '', 200, { 'set-cookie': 'a=b' })
  expect(kept('tagged', 'untagged', 'missing', 'cookie')).toEqual(['tagged'])
})

test('a change drops the answers with its tag, and no others', async () => {
  await Promise.all([fill('one', 'all stock:1'), fill('two', 'all stock:2')])
  cache.hear(['stock:1'])
  expect(kept('one', 'two')).toEqual(['two'])
  cache.hear(['all'])
  pass(1000)
  expect(kept('one', 'two')).toEqual([])
})

test('an answer that names moments is kept until the first of them', async () => {
  const [soon, later] = [Date.now() + 2000, Date.now() + 9000]
  await Promise.all([fill('timed', `all until:${later} until:${soon}`), fill('timeless')])
  pass(1999)
  expect(kept('timed', 'timeless')).toEqual(['timed', 'timeless'])
  pass(1)
  expect(kept('timed', 'timeless')).toEqual(['timeless'])
})

test('an answer that the clock has outdated is not the last good one', async () => {
  await fill('sale', `all until:${Date.now() + 2000}`)
  pass(1999)
  expect(cache.lastGood('sale')).toBeDefined()
  pass(1)
  expect(cache.lastGood('sale')).toBeUndefined()
})

test('simultaneous misses share one fetch, and a failed one is not remembered', async () => {
  const fetch = vi.fn().mockRejectedValueOnce(new Error('down')).mockResolvedValue(answer('all'))
  const results = await Promise.allSettled([1, 2, 3].map(() => cache.fill('page', fetch)))
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected'])
  await Promise.all([1, 2, 3].map(() => cache.fill('page', fetch)))
  expect(fetch).toHaveBeenCalledTimes(2)
})

test('an answer that was outdated while on its way is sent but not kept', async () => {
  const filling = [fill('one', 'all stock:1'), fill('two', 'all stock:2')]
  cache.hear(['stock:1'])
  expect(await Promise.all(filling)).toHaveLength(2)
  expect(kept('one', 'two')).toEqual(['two'])
})

test('whoever asks after a change does not share a fetch from before it', async () => {
  const early = fill('one', 'all stock:1', 'two left')
  cache.hear(['stock:1'])
  const answers = await Promise.all([early, fill('one', 'all stock:1', 'one left')])
  expect(answers.map(({ bodies }) => String(bodies.identity))).toEqual(['two left', 'one left'])
})

test.each([
  ['after a change', () => cache.hear(['all'])],
  ['while the feed is silent', () => vi.advanceTimersByTime(1600)],
])('those who come %s share the next fetch', async (_, happen) => {
  let fetches = 0
  const ask = () => cache.fill('page', async () => answer('all', `fetch ${++fetches}`))
  const early = ask()
  happen()
  const answers = await Promise.all([early, ask(), ask(), ask()])
  expect(answers.map(({ bodies }) => String(bodies.identity).at(-1)).join('')).toBe('1222')
})

test('whoever asks after a change does not share a 404 from before it', async () => {
  const early = fill('one', '', 'hidden', 404)
  cache.hear(['card:1'])
  const answers = await Promise.all([early, fill('one')])
  expect(answers.map(({ status }) => status)).toEqual([404, 200])
})

test('nothing is served while the feed is silent, nor what it then says has changed', async () => {
  await fill('before')
  vi.advanceTimersByTime(1600)
  await fill('during', 'all stock:1')
  expect(kept('before', 'during')).toEqual([])
  cache.hear(['stock:1'])
  expect(kept('before', 'during')).toEqual(['before'])
})

test('an answer is fetched again after five minutes', async () => {
  await fill('page')
  pass(5 * 60_000 - 1)
  expect(kept('page')).toEqual(['page'])
  pass(1)
  expect(kept('page')).toEqual([])
})

test('a last good copy lasts an hour from when it was last known to be right', async () => {
  const copies = () => ['sold', 'untouched'].filter((key) => cache.lastGood(key))
  await Promise.all([fill('sold', 'all stock:1'), fill('untouched')])
  cache.hear(['stock:1'])
  pass(30 * 60_000)
  expect(copies()).toEqual(['sold', 'untouched'])
  vi.advanceTimersByTime(30 * 60_000)
  expect(copies()).toEqual(['untouched'])
  vi.advanceTimersByTime(30 * 60_000)
  cache.hear(['all'])
  expect(copies()).toEqual([])
})

test('what the CMS has said is gone has no last good copy', async () => {
  await fill('page')
  await fill('page', '', 'hidden', 404)
  expect(cache.lastGood('page')).toBeUndefined()
})

test('stays within its size by forgetting the least used', async () => {
  const keys = Array.from({ length: 100 }, (_, index) => `page${index}`)
  for (const key of keys) await fill(key, 'all', 'x'.repeat(4000))
  await fill('huge', 'all', 'x'.repeat(50_000))
  expect(kept(...keys, 'huge')).toEqual(keys.slice(-20))
})
