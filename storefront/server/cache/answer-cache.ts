import { EVERYTHING, expiryOf, SILENCE_MS } from '@vitrina/shared/platform/cache-tags'
import { HOUR_MS } from '@vitrina/shared/platform/durations'
import { LRUCache } from 'lru-cache'
import type { Lane, Ticket } from '../queues/lane'
import { sizeOf, type Answer } from './answer'

const MEGABYTE = 1024 * 1024
const MAX_BYTES = 64 * MEGABYTE
/** For what changes with time alone, such as the New badge. */
const MAX_AGE_MS = 5 * 60_000
const LAST_GOOD_MS = HOUR_MS

interface Kept {
  answer: Answer
  fetchedAt: number
  /** By the calendar's clock: when something that it shows, or will, starts or ends. */
  expiresAt: number
  /** Once it is outdated: the last moment at which it was known to be right. */
  goodUntil?: number
}

/** Where a fetch waits for its turn. */
export interface Queued {
  lane: Lane
  ticket: Ticket
}

interface Progress {
  /** What has changed since it left its queue. */
  outdated?: Set<string>
  /** For each of those who wait for it, whether they still do. */
  askers: Ticket['isWanted'][]
}

function isCurrent({ tags }: Answer, outdated: Set<string>): boolean {
  // An answer without tags, such as a 404, doesn't say what would change it.
  return tags.length > 0 ? !tags.some((tag) => outdated.has(tag)) : outdated.size === 0
}

/** Gives public answers only while it is sure to hear of whatever would outdate them. */
export class AnswerCache {
  private readonly keysByTag = new Map<string, Set<string>>()
  private readonly fetching = new Map<string, { answer: Promise<Answer>; progress: Progress }>()
  private readonly kept: LRUCache<string, Kept>
  private heardAt = -Infinity

  constructor(maxBytes = MAX_BYTES) {
    this.kept = new LRUCache({
      maxSize: maxBytes,
      maxEntrySize: maxBytes / 16,
      sizeCalculation: ({ answer }) => sizeOf(answer),
      dispose: ({ answer }, key) => this.untag(key, answer.tags),
    })
  }

  get isTrusted(): boolean {
    return performance.now() - this.heardAt < SILENCE_MS
  }

  find(key: string): Answer | undefined {
    const kept = this.kept.get(key)
    if (!kept || kept.goodUntil !== undefined || !this.isTrusted) return undefined
    const isFresh = performance.now() - kept.fetchedAt < MAX_AGE_MS && Date.now() < kept.expiresAt
    return isFresh ? kept.answer : undefined
  }

  /** For when the CMS is down: the latest answer, outdated or not, if it was right within the hour. */
  lastGood(key: string): Answer | undefined {
    const kept = this.kept.get(key)
    // The clock is known to have outdated it, and it may show the price of a sale that is over.
    if (!kept || Date.now() >= kept.expiresAt) return undefined
    return performance.now() - this.goodUntil(kept) < LAST_GOOD_MS ? kept.answer : undefined
  }

  /** Those who miss one key share a fetch. Those who came too late for it share the next. */
  async fill(key: string, fetch: () => Promise<Answer>, queued?: Queued): Promise<Answer> {
    const outdated = this.fetching.get(key)?.progress.outdated
    if (outdated) {
      const missed = new Set(this.isTrusted ? outdated : [EVERYTHING])
      const answer = await this.share(key, fetch, queued)
      if (isCurrent(answer, missed)) return answer
    }
    return this.share(key, fetch, queued)
  }

  /** Takes the feed's word that these, and nothing else, changed since it last spoke. */
  hear(tags: string[]): void {
    this.drop(tags)
    this.heardAt = performance.now()
  }

  drop(tags: string[]): void {
    for (const tag of tags) {
      for (const { progress } of this.fetching.values()) progress.outdated?.add(tag)
      for (const key of this.keysByTag.get(tag) ?? []) this.outdate(key)
    }
  }

  private share(key: string, fetch: () => Promise<Answer>, queued?: Queued): Promise<Answer> {
    const underWay = this.fetching.get(key)
    const progress = underWay?.progress ?? { askers: [] }
    progress.askers.push(queued?.ticket.isWanted ?? (() => true))
    if (underWay) return underWay.answer

    const start = async (): Promise<Answer> => {
      const outdated = (progress.outdated = new Set())
      const fetched = await fetch()
      if (fetched.status === 404) this.kept.delete(key)
      if (fetched.tags.length > 0) this.keep(key, fetched)
      if (!isCurrent(fetched, outdated) && fetched.tags.length > 0) this.outdate(key)
      return fetched
    }
    const isWanted = (): boolean => progress.askers.some((stillWaits) => stillWaits())
    const started = queued ? queued.lane.run({ ...queued.ticket, isWanted }, start) : start()
    const answer = started.finally(() => this.fetching.delete(key))
    this.fetching.set(key, { answer, progress })
    return answer
  }

  private goodUntil({ goodUntil, fetchedAt }: Kept): number {
    return goodUntil ?? Math.max(fetchedAt, this.heardAt)
  }

  private keep(key: string, answer: Answer): void {
    const kept = { answer, fetchedAt: performance.now(), expiresAt: expiryOf(answer.tags) }
    if (!this.kept.set(key, kept).has(key)) return
    for (const tag of answer.tags) {
      this.keysByTag.set(tag, (this.keysByTag.get(tag) ?? new Set<string>()).add(key))
    }
  }

  private outdate(key: string): void {
    const kept = this.kept.peek(key)
    if (!kept) return
    kept.goodUntil = this.goodUntil(kept)
    this.untag(key, kept.answer.tags)
  }

  private untag(key: string, tags: string[]): void {
    for (const tag of tags) {
      const keys = this.keysByTag.get(tag)
      keys?.delete(key)
      if (keys?.size === 0) this.keysByTag.delete(tag)
    }
  }
}
