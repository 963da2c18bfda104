import { MAX_PAGE_SIZE } from '@vitrina/shared/catalog/catalog-terms'
import { can } from '@vitrina/shared/people/roles'
import type {
  Access,
  CollectionBeforeOperationHook,
  CollectionConfig,
  Endpoint,
  GlobalConfig,
  SanitizedConfig,
} from 'payload'
import { endpoint } from '../http/endpoint'
import { Refusal } from '../http/refusal'
import { limitShape } from '../limits/limit-shape'
import { guardSort } from './guard-sort'
import { guardWholeVersions } from './private-field'
import { allow, nobody } from './rules'

/** Without this, `limit=0` or `pagination=false` gives anyone a whole collection. */
const capPublicPages: CollectionBeforeOperationHook = ({
  args,
  operation,
  overrideAccess,
  req,
}) => {
  if (operation !== 'read' || overrideAccess || can(req.user, 'backOffice')) return args
  // Payload fills in relations through the same operation, and needs all of them.
  if ('id' in args || ('currentDepth' in args && args.currentDepth)) return args

  const asked = ('limit' in args ? args.limit : undefined) ?? 10
  const limit = asked > 0 ? Math.min(asked, MAX_PAGE_SIZE) : MAX_PAGE_SIZE
  return { ...args, limit, pagination: true }
}

/** Payload lets any signed-in user do whatever a collection doesn't mention. This refuses it. */
export function closedCollection(collection: CollectionConfig): CollectionConfig {
  const { access, hooks } = collection
  const closed = { create: nobody, read: nobody, update: nobody, delete: nobody }
  return {
    ...collection,
    access: { ...closed, readVersions: nobody, unlock: nobody, ...access },
    hooks: {
      ...hooks,
      beforeOperation: [
        limitShape,
        guardSort,
        guardWholeVersions,
        capPublicPages,
        ...(hooks?.beforeOperation ?? []),
      ],
    },
  }
}

export function closedGlobal(global: GlobalConfig): GlobalConfig {
  return {
    ...global,
    access: { read: nobody, update: nobody, readVersions: nobody, ...global.access },
    hooks: {
      ...global.hooks,
      beforeOperation: [limitShape, ...(global.hooks?.beforeOperation ?? [])],
    },
  }
}

/** Payload adds collections of its own while it builds the config, with the same open default. */
export function closeInternalCollections(config: SanitizedConfig): SanitizedConfig {
  const backOffice = allow('backOffice')
  for (const collection of config.collections.filter(({ slug }) => slug.startsWith('payload-'))) {
    const { access, slug } = collection
    if (slug === 'payload-preferences') {
      // Its rules already keep each person to their own rows, but its routes by key skip them.
      const ownRows = access.read
      const rule: Access = (args) => backOffice(args) && ownRows(args)
      Object.assign(access, { create: backOffice, read: rule, update: rule, delete: rule })
      collection.endpoints = (collection.endpoints || []).map((route) => ({
        ...route,
        handler: (req) =>
          backOffice({ req }) ? route.handler(req) : new Response(null, { status: 403 }),
      }))
      continue
    }
    const rule = slug === 'payload-locked-documents' ? backOffice : nobody
    Object.assign(access, { create: rule, read: rule, update: rule, delete: rule })
  }
  return config
}

/** Among a collection's endpoints, this takes the place of Payload's own route of that name. */
export function closedRoute(method: Endpoint['method'], path: string): Endpoint {
  return endpoint({
    method,
    path,
    access: 'anyone',
    handle: () => Promise.reject(new Refusal('forbidden')),
  })
}
