import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import type { AgeGroup, Gender } from '@vitrina/shared/catalog/feed-audience'
import { LOCALES, type Localized } from '@vitrina/shared/i18n/locales'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, IGNORING_CASE_AND_ACCENTS, sessionOf } from '../../../platform/database/driver'
import { isId, toId, type AnyId, type Id, type Stored } from '../../../platform/database/ids'
import { byShopOrder } from './category-order'

// Terms are what products are described with: categories, options and their values.

export interface StoredCategory {
  slug: string
  /** Of the categories that were merged into it. */
  formerSlugs?: string[]
  /** Their ids, by which links name them. */
  formerIds?: Id[]
  name?: Localized
  shortName?: Localized
  department: Department
  sortOrder: number
  sizeGuide?: Id | null
  gender?: Gender | null
  ageGroup?: AgeGroup | null
}

export interface StoredOption {
  key: string
  name?: Localized
}

export interface StoredOptionValue {
  option: Id
  key: string
  label?: Localized
  swatch?: string | null
  sortOrder: number
}

interface Terms {
  categories: StoredCategory
  options: StoredOption
  'option-values': StoredOptionValue
}

export type TermKind = keyof Terms

const terms = (payload: Payload, kind: TermKind): Collection => collection(payload, kind)

/** Those with these ids, or all of them. */
export function findTerms<Kind extends TermKind>(
  req: PayloadRequest,
  kind: Kind,
  ids?: AnyId[],
): Promise<Stored<Terms[Kind]>[]> {
  // A batch of products names the same few terms hundreds of times.
  const distinct = ids && [...new Set(ids.map(String))]
  const filter = distinct ? { _id: { $in: distinct.filter(isId).map(toId) } } : {}
  return terms(req.payload, kind).find<Stored<Terms[Kind]>>(filter, sessionOf(req)).toArray()
}

export function findCategory(
  req: PayloadRequest,
  slug: string,
): Promise<Stored<StoredCategory> | null> {
  return terms(req.payload, 'categories').findOne<Stored<StoredCategory>>({ slug }, sessionOf(req))
}

/** In the shop's order. */
export async function findCategories(payload: Payload, slugs: string[]): Promise<StoredCategory[]> {
  const found = terms(payload, 'categories').find<StoredCategory>({ slug: { $in: slugs } })
  return (await found.toArray()).sort(byShopOrder)
}

/** Slugs. A category may still name a guide that was deleted. */
export async function categoriesWithSizeGuide(payload: Payload): Promise<string[]> {
  const guides = await collection(payload, 'size-guides').distinct('_id')
  return terms(payload, 'categories').distinct('slug', { sizeGuide: { $in: guides } })
}

export function findOption(req: PayloadRequest, key: string): Promise<Stored<StoredOption> | null> {
  return terms(req.payload, 'options').findOne<Stored<StoredOption>>({ key }, sessionOf(req))
}

/** By its key, or by its label in either language, whatever the case and accents. */
export function findOptionValue(
  req: PayloadRequest,
  option: string,
  named: { key: string } | { label: string },
): Promise<Stored<StoredOptionValue> | null> {
  const $or =
    'key' in named ? [named] : LOCALES.map((locale) => ({ [`label.${locale}`]: named.label }))
  return terms(req.payload, 'option-values').findOne<Stored<StoredOptionValue>>(
    { option: toId(option), $or },
    { ...sessionOf(req), ...IGNORING_CASE_AND_ACCENTS },
  )
}

export function findValueKeys(req: PayloadRequest, option: string): Promise<string[]> {
  return terms(req.payload, 'option-values').distinct(
    'key',
    { option: toId(option) },
    sessionOf(req),
  )
}

/** Differs once any term of the kind is added, changed or deleted. */
export async function stampOfTerms(req: PayloadRequest, kind: TermKind): Promise<string> {
  const summary = { $group: { _id: null, count: { $sum: 1 }, latest: { $max: '$updatedAt' } } }
  return JSON.stringify(
    await terms(req.payload, kind).aggregate([summary], sessionOf(req)).toArray(),
  )
}

/** Adds or changes them in one bulk write. No hook runs. */
export async function writeTerms(
  req: PayloadRequest,
  kind: TermKind,
  writes: { id: string; fields: object }[],
): Promise<void> {
  const now = new Date()
  const updates = writes.map(({ id, fields }) => ({
    updateOne: {
      filter: { _id: toId(id) },
      update: { $set: { ...fields, updatedAt: now }, $setOnInsert: { createdAt: now } },
      upsert: true,
    },
  }))
  await terms(req.payload, kind).bulkWrite(updates, sessionOf(req))
}
