import { createHash, randomUUID } from 'node:crypto'
import type { FeedPart } from '@vitrina/shared/audience/feed-views'
import { cardTag, EVERYTHING, textTag } from '@vitrina/shared/platform/cache-tags'
import type { Payload, PayloadRequest } from 'payload'
import { followChanges } from '../../../platform/changes/follow-changes'
import { currentCatalog } from '../../catalog/live/follow-catalog'
import { salePrices } from '../../catalog/live/sale-prices'

const PART_SIZE = 100

const partOf = (product: number): number => Math.ceil(product / PART_SIZE)

/** By part. One that has none gets a new version when it is next asked for. */
type Versions = Map<number, string>

/** Not `stockTag`: the feed says only whether a variant is sold out, as its card does. */
function forgetOutdated(versions: Versions, tags: string[]): void {
  if (tags.includes(EVERYTHING)) versions.clear()
  for (const tag of tags) {
    const product = Number(tag.split(':')[1])
    if (tag === cardTag(product) || tag === textTag(product)) versions.delete(partOf(product))
  }
}

/** They last as long as their follower, since a new one may have missed changes. */
const versionsByFollower = new WeakMap<object, Versions>()

async function currentVersions(payload: Payload): Promise<Versions> {
  const follower = await followChanges(payload)
  const known = versionsByFollower.get(follower)
  if (known) return known
  const versions: Versions = new Map()
  versionsByFollower.set(follower, versions)
  follower.on('tags', (tags) => forgetOutdated(versions, tags))
  return versions
}

/** Lets a storefront keep its feeds, and fetch again only the parts that have changed. */
export async function listFeedParts(req: PayloadRequest): Promise<FeedPart[]> {
  const catalog = await currentCatalog(req.payload)
  const versions = await currentVersions(req.payload)
  // A sale starts and ends with no change to hear of.
  const sales = createHash('sha1')
    .update((await salePrices(req)).key)
    .digest('hex')
  const onShow = catalog.inOrder({ column: 'id', direction: 1 }).filter(({ visible }) => visible)
  return [...new Set(onShow.map(({ _id }) => partOf(_id)))].map((part) => {
    const version = versions.get(part) ?? randomUUID()
    versions.set(part, version)
    return { after: (part - 1) * PART_SIZE, through: part * PART_SIZE, version: version + sales }
  })
}
