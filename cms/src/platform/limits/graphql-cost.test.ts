import { getIntrospectionQuery } from 'graphql'
import { expect, test } from 'vitest'
import { queryProblem } from './graphql-cost'

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join(' ')
const aliases = (count) => times(count, (at) => `a${at}: Products { totalDocs }`)
const nested = (levels) => '{ a '.repeat(levels) + '}'.repeat(levels)
const doubling = times(40, (at) => `fragment f${at} on Product { ...f${at + 1} ...f${at + 1} }`)

test.each([`{ ${aliases(10)} }`, nested(15), getIntrospectionQuery()])(
  'query %# is run',
  (query) => {
    expect(queryProblem(query)).toBeUndefined()
  },
)

test.each([
  ['10 fields at its root', `{ ${aliases(11)} }`],
  ['10 fields at its root', `{ ...all } fragment all on Query { ... { ${aliases(11)} } }`],
  ['15 levels', nested(16)],
  ['1000 fields', `{ Product { ...f0 } } ${doubling}`],
  ['1000 fields', '{ ...loop } fragment loop on Query { ...loop }'],
  ['2000 tokens', `{ a(b: [${'1 '.repeat(2000)}]) }`],
  ['Syntax Error', '{ Products'],
])('a query is refused with “%s”', (problem, query) => {
  expect(queryProblem(query)).toContain(problem)
})
