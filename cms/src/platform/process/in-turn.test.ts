import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { inTurn } from './in-turn'

test('work waits for work on a shared key, failed or not, and for nothing else', async () => {
  const steps = []
  const work = (name, keys) =>
    inTurn(keys, async () => {
      steps.push(`${name} starts`)
      await tick()
      steps.push(`${name} ends`)
      if (name === 'first') throw new Error('sold out')
    })

  const results = await Promise.allSettled([
    work('first', ['a', 'b']),
    work('rival', ['b', 'a']),
    work('other', ['c']),
  ])
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled'])
  expect(steps.slice(0, 3)).toEqual(['first starts', 'other starts', 'first ends'])
  expect(steps.at(-1)).toBe('rival ends')
})
