import { z } from 'zod'
import { endpoint } from '../../lib/endpoint'
import { languageOf } from '../../lib/language'
import { readQuery } from '../../lib/request-input'
import { listFeed } from './list-feed'
import { showSitemap } from './show-sitemap'

const feedQuerySchema = z.object({ after: z.coerce.number().int().min(0).default(0) })

export const discoveryEndpoints = [
  endpoint({
    method: 'get',
    path: '/shop/sitemap',
    access: 'anyone',
    handle: (req) => showSitemap(req.payload),
  }),
  endpoint({
    method: 'get',
    path: '/shop/feed',
    access: 'anyone',
    handle: (req) => listFeed(req.payload, readQuery(req, feedQuerySchema).after, languageOf(req)),
  }),
]
