import { MongoServerError } from 'mongodb'
import { APIError } from 'payload'
import { expect, test } from 'vitest'
import { loggerOptions } from './logger'

function logged(...args) {
  const lines = []
  loggerOptions.hooks.logMethod(args, (line) => lines.push(line))
  return JSON.parse(JSON.stringify(lines))
}

test('a message, an error and their fields are all redacted', () => {
  const err = new Error('No mailbox ana@example.com')
  const lines = [
    ...logged(err.message),
    ...logged(err),
    ...logged({ err, job: { input: { name: 'ana' } }, tries: 2 }, err.message),
  ]
  const message = 'No mailbox [hidden]'
  expect(lines).toMatchObject([
    { msg: message },
    { err: { message } },
    { msg: message, err: { message }, tries: 2 },
  ])
  expect(JSON.stringify(lines)).not.toMatch(/\bana\b/)
})

test('a refusal is not logged, by REST or GraphQL, and a fault is', () => {
  const inGraphql = (originalError) => Object.assign(new Error('wrapped'), { originalError })
  const count = (err) => logged({ err }).length
  const [refusal, fault] = [new APIError('no', 429), new APIError('broken', 500)]
  expect([refusal, inGraphql(refusal), fault, inGraphql(fault)].map(count)).toEqual([0, 0, 1, 1])
})

test.each([
  new SyntaxError('Broken JSON'),
  new MongoServerError({ message: 'Conflict', code: 112 }),
])('%s is logged only when the shop’s own code reports it', (err) =>
  expect([logged({ err }).length, logged({ err, msg: 'Failed' }).length]).toEqual([0, 1]),
)
