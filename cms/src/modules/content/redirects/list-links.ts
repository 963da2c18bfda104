import type { MissingPage, StaffRedirect } from '@vitrina/shared/content/redirect-views'
import type { Page } from '@vitrina/shared/platform/page'
import type { PayloadRequest } from 'payload'
import type { Paging } from '../../../platform/database/paging'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { findMissingPages } from '../store/missing-pages'
import { findRedirects } from '../store/redirects'
import { parseAddress, readFrom } from './addresses'
import { follow } from './follow-address'
import { openSiteMap, type SiteMap } from './site-map'

const MISSING_SHOWN = 50

async function stateOf(site: SiteMap, from: string): Promise<StaffRedirect['state']> {
  const start = parseAddress(from)
  if (await site.hasPage(start.path)) return 'unused'
  return (await follow(site, start)).finds === 'page' ? 'working' : 'broken'
}

export async function listRedirects(
  req: PayloadRequest,
  { q = '', ...paging }: Paging & { q?: string },
): Promise<Page<StaffRedirect>> {
  const site = await openSiteMap(req, currentCatalog)
  // A whole address may be pasted into the search.
  const page = await findRedirects(req.payload, readFrom(q) ?? q, paging)
  const items: StaffRedirect[] = []
  for (const { _id, from, to } of page.items) {
    items.push({ id: String(_id), from, to, state: await stateOf(site, from) })
  }
  return { ...page, items }
}

/** One that has since got a page or a redirect is left out, and returns if that goes. */
export async function listMissingPages(req: PayloadRequest): Promise<{ items: MissingPage[] }> {
  const site = await openSiteMap(req, currentCatalog)
  const items: MissingPage[] = []
  for (const { _id, path, visits, lastSeenAt } of await findMissingPages(req.payload)) {
    if ((await follow(site, parseAddress(path))).at) continue
    items.push({ id: String(_id), path, visits, lastSeenAt: lastSeenAt.toISOString() })
    if (items.length === MISSING_SHOWN) break
  }
  return { items }
}
