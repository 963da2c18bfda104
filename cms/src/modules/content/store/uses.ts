import { ARTICLE_KINDS, type ArticleKind } from '@vitrina/shared/content/schedule-view'
import type { Localized } from '@vitrina/shared/i18n/locales'
import type { Document } from 'mongodb'
import type { CollectionSlug, FlattenedField, PayloadRequest, SanitizedGlobalConfig } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'
import { toId } from '../../../platform/database/ids'
import { preferDraft, preferGlobalDraft } from '../../../platform/database/payload-internals'
import { pathsToAddresses, pathsToIds } from '../../../platform/uses/reference-paths'

// Where to look comes from Payload's config, so a new field, section or global joins by itself.

export type Referrer =
  { global: SanitizedGlobalConfig } | { kind: ArticleKind; title: Localized | undefined }

export interface Target {
  of: CollectionSlug
  ids: string[]
  /** Matches the addresses that lead to it. */
  address?: RegExp
}

/** A typed address counts once visitors can see it, and a choice in a waiting draft too. History doesn't. */
function matchesOf(fields: FlattenedField[], target: Target): Record<'live' | 'draft', Document> {
  // Rich text holds an id as a string.
  const either = { $in: [...target.ids, ...target.ids.map(toId)] }
  const chosen = pathsToIds(fields, target.of).map((path) => ({ [path]: either }))
  const typed = target.address
    ? pathsToAddresses(fields).map((path) => ({ [path]: target.address }))
    : []
  // MongoDB refuses an empty `$or`.
  const anyOf = (filters: Document[]): Document => ({ $or: [{ _id: null }, ...filters] })
  return {
    live: { $match: { _status: { $ne: 'draft' }, ...anyOf([...chosen, ...typed]) } },
    draft: { $match: anyOf(chosen) },
  }
}

function find(req: PayloadRequest, name: string, stages: Document[]): Promise<Document[]> {
  return collection(req.payload, name)
    .aggregate([...stages, { $project: { title: 1 } }], sessionOf(req))
    .toArray()
}

async function findGlobals(req: PayloadRequest, target: Target): Promise<Referrer[]> {
  const found: Referrer[] = []
  for (const global of req.payload.config.globals) {
    const { live, draft } = matchesOf(global.flattenedFields, target)
    const own = { $match: { globalType: global.slug } }
    const matches = await find(req, 'globals', [own, live])
    if (global.versions?.drafts)
      matches.push(...(await find(req, 'globals', [own, ...preferGlobalDraft(global.slug), draft])))
    if (matches.length > 0) found.push({ global })
  }
  return found
}

async function findArticles(req: PayloadRequest, target: Target): Promise<Referrer[]> {
  const found = new Map<string, Referrer>()
  const others = { $match: { _id: { $nin: target.ids.map(toId) } } }
  for (const kind of ARTICLE_KINDS) {
    const { live, draft } = matchesOf(req.payload.collections[kind].config.flattenedFields, target)
    for (const stages of [[live], [...preferDraft(kind), draft]]) {
      for (const { _id, title } of await find(req, kind, [others, ...stages]))
        found.set(String(_id), { kind, title })
    }
  }
  return [...found.values()]
}

/** The globals, pages and posts that show it or lead to it, each once. */
export async function findReferrers(req: PayloadRequest, target: Target): Promise<Referrer[]> {
  return [...(await findGlobals(req, target)), ...(await findArticles(req, target))]
}
