import { expect, it } from 'vitest'
import { verdict, withTally } from './outcome'

it('counts a runner that failed with no failing test as a failure', () => {
  const tally = { passed: 4, failed: 0, skipped: 0 }
  expect(withTally(verdict(false, ''), tally)).toMatchObject({ passed: 4, failed: 1 })
})

it('counts a runner that wrote no report as a failure', () => {
  expect(withTally(verdict(true, ''), undefined)).toMatchObject({ passed: 0, failed: 1 })
})
