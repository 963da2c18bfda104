import {
  MAX_PATH_LENGTH,
  MAX_PATHS_REPORTED,
  MISSING_PAGES_PATH,
  REDIRECT_PATH,
  REDIRECTS_TAG,
} from '@vitrina/shared/content/redirect-views'
import { ANY_CARD } from '@vitrina/shared/platform/cache-tags'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { pagingSchema } from '../../../platform/database/paging'
import { endpoint, publicEndpoint } from '../../../platform/http/endpoint'
import { orNotFound } from '../../../platform/http/refusal'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { countVisits, dismissMissingPage } from '../store/missing-pages'
import { parseAddress } from './addresses'
import { findRedirect } from './follow-address'
import { listMissingPages, listRedirects } from './list-links'
import { openSiteMap } from './site-map'

/** An escaped letter takes up to nine characters. */
const pathSchema = z
  .string()
  .startsWith('/')
  .max(9 * MAX_PATH_LENGTH)
const lookUpSchema = z.object({ path: pathSchema })
const listSchema = pagingSchema.extend({ q: z.string().trim().max(MAX_PATH_LENGTH).optional() })
const reportSchema = z.object({
  visits: z
    .array(z.tuple([pathSchema.max(MAX_PATH_LENGTH), z.int().min(1)]))
    .max(MAX_PATHS_REPORTED),
})

/** A path is one row in all its spellings and languages, as one redirect would serve them all. */
async function noteVisits(req: PayloadRequest): Promise<void> {
  const { visits } = await readBody(req, reportSchema)
  await countVisits(
    req.payload,
    visits.map(([path, count]) => [parseAddress(path).path, count]),
  )
}

export const redirectEndpoints = [
  publicEndpoint({
    path: REDIRECT_PATH,
    tags: () => [REDIRECTS_TAG, ANY_CARD],
    handle: async (req) => {
      const { path } = readQuery(req, lookUpSchema)
      return orNotFound(await findRedirect(await openSiteMap(req), path))
    },
  }),
  endpoint({
    method: 'get',
    path: '/staff/redirects',
    access: 'catalog',
    handle: (req) => listRedirects(req, readQuery(req, listSchema)),
  }),
  endpoint({
    method: 'get',
    path: '/staff/missing-pages',
    access: 'catalog',
    handle: listMissingPages,
  }),
  endpoint({
    method: 'delete',
    path: '/staff/missing-pages/:id',
    access: 'catalog',
    handle: (req) => dismissMissingPage(req.payload, routeParam(req, 'id')),
  }),
  // The storefront server passes nothing under /api/internal on, so only it can report.
  endpoint({ method: 'post', path: MISSING_PAGES_PATH, access: 'anyone', handle: noteVisits }),
]
