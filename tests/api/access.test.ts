import { describe, expect, test } from 'vitest'
import builtConfig from '../../cms/src/payload.config'
import { visitor } from '../support/api'
import { asNew, signIn } from '../support/people'
import { COLLECTION_ROUTES, GLOBAL_ROUTES, graphqlProbes, withParameters } from './access-probes'
import { COLLECTIONS, GLOBALS, PEOPLE, ROUTES } from './access-table'

const config = await builtConfig
const people = { visitor }
for (const role of PEOPLE.slice(1)) people[role] = await asNew(role)

const nameOf = ({ method, path }) => `${method} ${path}`
const isRefusal = (status) => [401, 403, 501].includes(status)

function otherRoutes(owner, prefix, usual) {
  return (owner.endpoints || [])
    .filter((route) => !usual.includes(nameOf(route)))
    .map(({ method, path }) => `${method} ${prefix}${path}`)
}

async function whoGetsThrough(statusFor) {
  const statuses = await Promise.all(PEOPLE.map((role) => statusFor(people[role])))
  expect(statuses.filter((status) => status >= 500 && !isRefusal(status))).toEqual([])
  return PEOPLE.filter((_, index) => !isRefusal(statuses[index]))
}

function overRest(method, path) {
  const body = ['post', 'put', 'patch'].includes(method) ? {} : undefined
  return whoGetsThrough(
    async (person) => (await person.send(method.toUpperCase(), path, body)).status,
  )
}

function overGraphql(query, variables?) {
  return whoGetsThrough(async (person) => {
    const [error] = (await person.graphql(query, variables)).errors ?? []
    // An error without a path is a probe that GraphQL didn't run at all.
    if (error && !error.path) throw new Error(`${query}: ${error.message}`)
    return error ? (error.extensions?.statusCode ?? 500) : 200
  })
}

/** Someone held to their own rows gets an empty answer from an operation that filters. */
function allowedFor(row, { operation, filters }) {
  const allowed = [...(row[operation] ?? []), ...((filters && row.own?.[operation]) || [])]
  return PEOPLE.filter((role) => allowed.includes(role))
}

test('the table names every collection, global and route, and nothing else', () => {
  const routes = [
    ...otherRoutes(config, '', []),
    ...config.collections.flatMap((each) =>
      otherRoutes(each, `/${each.slug}`, Object.keys(COLLECTION_ROUTES)),
    ),
    ...config.globals.flatMap((each) => otherRoutes(each, `/globals/${each.slug}`, GLOBAL_ROUTES)),
  ]
  const slugs = (list) => list.map(({ slug }) => slug).toSorted()
  expect(slugs(config.collections)).toEqual(Object.keys(COLLECTIONS).toSorted())
  expect(slugs(config.globals)).toEqual(Object.keys(GLOBALS).toSorted())
  expect([...new Set(routes)].toSorted()).toEqual(Object.keys(ROUTES).toSorted())
  // That one changes a filter's type, and adds no query.
  expect([config.graphQL.queries.name, config.graphQL.mutations]).toEqual([
    'widenDelivery',
    undefined,
  ])
})

describe.each(config.collections)('$slug', (collection) => {
  const row = COLLECTIONS[collection.slug]

  test('REST lets in only those in the table', async () => {
    for (const [route, probe] of Object.entries(COLLECTION_ROUTES)) {
      if (!probe || row.shadowed?.includes(route)) continue
      if (probe.operation === 'readVersions' && !collection.versions) continue
      const allowed = await overRest(route.split(' ')[0], `/${collection.slug}${probe.path}`)
      expect(allowed, route).toEqual(allowedFor(row, probe))
    }
  })

  test('GraphQL lets in only those in the table', async () => {
    expect(collection.graphQL !== false).toBe(Boolean(row.graphql))
    for (const probe of row.graphql ? graphqlProbes(collection, row.graphql) : []) {
      expect(await overGraphql(probe.query, probe.variables), probe.query).toEqual(
        allowedFor(row, probe),
      )
    }
  })
})

test.each(Object.entries(GLOBALS))(
  'the global %s lets in only those in the table',
  async (slug, row) => {
    expect(await overRest('get', `/globals/${slug}`)).toEqual(row.read)
    expect(await overGraphql(`{ ${row.graphql} { updatedAt } }`)).toEqual(row.read)
    expect(await overRest('post', `/globals/${slug}`)).toEqual(row.update)
    expect(await overRest('get', `/globals/${slug}/versions`)).toEqual(row.readVersions ?? [])
  },
)

test.each(Object.entries(ROUTES))('%s lets in only those in the table', async (route, allowed) => {
  const [method, path] = route.split(' ')
  if (path.startsWith('/internal/')) return expect((await visitor.get(path)).status).toBe(404)
  expect(await overRest(method, withParameters(path))).toEqual(allowed)
  if (path.endsWith('/logout')) {
    for (const role of PEOPLE.slice(1)) people[role] = await signIn(people[role])
  }
})
