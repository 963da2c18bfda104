import { MongoServerError } from 'mongodb'
import { expect, it } from 'vitest'
import { isDatabaseAway } from './database-errors'

it.each([
  ['a primary that has stepped down', { code: 10107 }, true],
  ['a member that is shutting down', { code: 11600 }, true],
  ['a commit with no answer', { errorLabels: ['UnknownTransactionCommitResult'] }, true],
  ['a duplicate key', { code: 11000 }, false],
])('tells whether %s will pass', (_, answer, isAway) => {
  expect(isDatabaseAway(new MongoServerError({ message: 'Refused', ...answer }))).toBe(isAway)
})
