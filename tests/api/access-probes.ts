// Requests that reach an access rule and then change nothing: they name no document, or are invalid.

const MISSING = '0123456789abcdef01234567'
const NONE = `?where[id][equals]=${MISSING}`

/** The routes that Payload gives a collection: the operation behind each, and how to call it. */
export const COLLECTION_ROUTES = {
  'get /': { operation: 'read', path: NONE, filters: true },
  'get /count': { operation: 'read', path: `/count${NONE}`, filters: true },
  'get /:id': { operation: 'read', path: `/${MISSING}`, filters: true },
  'post /': { operation: 'create', path: '' },
  'patch /': { operation: 'update', path: NONE, filters: true },
  'patch /:id': { operation: 'update', path: `/${MISSING}` },
  'delete /': { operation: 'delete', path: NONE, filters: true },
  'delete /:id': { operation: 'delete', path: `/${MISSING}` },
  'get /versions': { operation: 'readVersions', path: `/versions${NONE}` },
  'get /versions/:id': { operation: 'readVersions', path: `/versions/${MISSING}` },
  // These need a real document, and go by the create and update rules. products.test.ts has them.
  'post /:id/duplicate': null,
  'post /versions/:id': null,
  // Says what the caller may do, and does nothing.
  'post /access/:id?': null,
}

export const GLOBAL_ROUTES = [
  'get /',
  'post /',
  'post /access',
  'get /versions',
  'get /versions/:id',
  'post /versions/:id',
]

export function withParameters(path) {
  return path.replace(/:\w+\??/g, MISSING)
}

function emptyValue(field) {
  if (field.flattenedFields) return field.type === 'array' ? [] : emptyInput(field.flattenedFields)
  if (Array.isArray(field.relationTo)) return {}
  if (field.type === 'select')
    return (field.options[0].value ?? field.options[0]).replaceAll('-', '_')
  return { number: 0, checkbox: false, email: 'nobody@example.com', date: '' }[field.type] ?? ''
}

/** Enough to satisfy GraphQL's input type, and too little to be saved. */
function emptyInput(fields) {
  const isNeeded = (field) =>
    field.required || (field.type !== 'array' && field.flattenedFields?.some(isNeeded))
  return Object.fromEntries(fields.filter(isNeeded).map((field) => [field.name, emptyValue(field)]))
}

export function graphqlProbes(collection, [one, many]) {
  const data = {
    ...emptyInput(collection.flattenedFields),
    ...(collection.auth && { password: 'short' }),
  }
  const id = `id: "${MISSING}"`
  return [
    { operation: 'read', filters: true, query: `{ ${many}(limit: 1) { totalDocs } }` },
    { operation: 'read', filters: true, query: `{ ${one}(${id}) { id } }` },
    {
      operation: 'create',
      query: `mutation ($data: mutation${one}Input!) { create${one}(data: $data) { id } }`,
      variables: { data },
    },
    {
      operation: 'update',
      query: `mutation ($data: mutation${one}UpdateInput!) { update${one}(${id}, data: $data) { id } }`,
      variables: { data },
    },
    { operation: 'delete', query: `mutation { delete${one}(${id}) { id } }` },
    ...(collection.versions
      ? [{ operation: 'readVersions', query: `{ versions${many}(limit: 1) { totalDocs } }` }]
      : []),
  ]
}
