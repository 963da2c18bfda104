import { expect, test } from 'vitest'
import type { Lane } from '../store/discounts'
import { lanesWithRoom, laneWithin } from './lanes'

const inOrder = (...counts: number[]): Lane[] => counts.map((uses, lane) => ({ lane, uses }))

function withUse(lanes: Lane[], taken: number): Lane[] {
  const uses = (lanes.find(({ lane }) => lane === taken)?.uses ?? 0) + 1
  return [...lanes.filter(({ lane }) => lane !== taken), { lane: taken, uses }]
}

/** The uses after one more order in each open lane, none of which sees the others. */
function reachOf(lanes: Lane[], maxUses: number): number {
  const firstComers = lanesWithRoom(lanes, maxUses)
  return firstComers.reduce(withUse, lanes).reduce((total, { uses }) => total + uses, 0)
}

test.each([
  ['a single use', [], 1],
  ['fewer uses than lanes', [], 10],
  ['many uses', [], 1000],
  ['uses that are all in one lane', inOrder(290), 300],
  ['a limit that was lowered', inOrder(9, 9, 0, 9), 30],
  ['uses that were given back', inOrder(-3, 5, -1), 70],
])('with %s, a crowd in every open lane reaches the limit and never passes it', (_, start, max) => {
  let lanes = start
  while (lanesWithRoom(lanes, max).length > 0) {
    expect(reachOf(lanes, max)).toBeLessThanOrEqual(max)
    // Only one of them commits, and the lanes of those still on their way must stay open.
    const [first, ...others] = lanesWithRoom(lanes, max).toReversed()
    lanes = withUse(lanes, first)
    expect(lanesWithRoom(lanes, max)).toEqual(expect.arrayContaining(others))
  }
  expect(reachOf(lanes, max)).toBe(max)
})

test('a code that is past its limit has no lane', () => {
  expect(laneWithin(inOrder(0, 7), 5, 1001)).toBeUndefined()
})

test('orders with neighbouring numbers get different lanes', () => {
  const lanes = Array.from({ length: 32 }, (_, turn) => laneWithin([], 320, 1001 + turn))
  expect(new Set(lanes).size).toBe(32)
})
