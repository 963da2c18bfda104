import { FORMAT_LOCALES } from '@vitrina/shared/i18n/locales'
import {
  APIError,
  type CollectionBeforeDeleteHook,
  type CollectionSlug,
  type PayloadRequest,
  type Plugin,
} from 'payload'
import { isFromBrowser } from '../access/is-from-browser'
import { isId } from '../database/ids'
import { languageOf, say } from '../http/language'
import { registered } from '../registry/module'

/** One way in which the shop depends on a collection's documents. */
export interface Use {
  of: CollectionSlug
  /** The places that use this one, each named in the person's language. */
  places: (req: PayloadRequest, id: string) => Promise<string[]>
}

declare module '../registry/module' {
  interface Module {
    uses?: Use[]
  }
}

const MOST_NAMED = 6

function listOf(req: PayloadRequest, places: string[]): string {
  const count = places.length - MOST_NAMED
  const more = count > 0 ? [say(req, 'inUse.more', { count })] : []
  const format = new Intl.ListFormat(FORMAT_LOCALES[languageOf(req)])
  return format.format([...places.slice(0, MOST_NAMED), ...more])
}

async function nameOf(
  req: PayloadRequest,
  collection: CollectionSlug,
  id: string,
): Promise<string> {
  const { payload } = req
  // Without `req`, whose locale this would change.
  const found = await payload.findByID({ collection, id, locale: languageOf(req), depth: 0 })
  const { useAsTitle = 'id' } = payload.collections[collection].config.admin
  return String(Reflect.get(found, useAsTitle) || say(req, 'publishing.untitled'))
}

export async function placesUsing(
  req: PayloadRequest,
  collection: CollectionSlug,
  id: string,
): Promise<string[]> {
  const places: string[] = []
  for (const use of registered(req.payload, 'uses'))
    if (use.of === collection) places.push(...(await use.places(req, id)))
  return places
}

/** Stops a person, and says where it is used. A program may go ahead, and the shop does without. */
export async function refuseIfUsed(
  req: PayloadRequest,
  action: 'delete' | 'unpublish',
  collection: CollectionSlug,
  id: string,
): Promise<void> {
  if (!isFromBrowser(req) || !isId(id)) return
  const places = await placesUsing(req, collection, id)
  if (places.length === 0) return

  const values = { name: await nameOf(req, collection, id), places: listOf(req, places) }
  const message = say(req, `inUse.${action}`, values)
  // /admin reads only the problems of fields from Payload's routes.
  throw new APIError(message, 409, { errors: [{ path: 'inUse', message }] })
}

const keepIfUsed: CollectionBeforeDeleteHook = ({ collection, id, req }) =>
  refuseIfUsed(req, 'delete', collection.slug, String(id))

/** Its hook goes first, so that nothing is tidied away for a delete that is then refused. */
export const keepWhileUsed: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(({ hooks, ...collection }) => ({
    ...collection,
    hooks: { ...hooks, beforeDelete: [keepIfUsed, ...(hooks?.beforeDelete ?? [])] },
  })),
})
