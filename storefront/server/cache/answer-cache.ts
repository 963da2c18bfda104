import { CHANGES_PULSE_MS, EVERYTHING } from '@vitrina/shared/platform/cache-tags'
import { LRUCache } from 'lru-cache'
import { sizeOf, type Answer } from './answer'

const MEGABYTE = 1024 * 1024
const MAX_BYTES = 64 * MEGABYTE
/** For what changes with time alone, such as the New badge. */
const MAX_AGE_MS = 5 * 60_000
/** With no word from the database for this long, anything might have changed. */
const SILENCE_MS = 4 * CHANGES_PULSE_MS
/** Long enough for a change to reach the feed, and what the CMS holds in memory. */
const SETTLE_MS = 1000

interface Fetching {
  answer: Promise<Answer>
  /** What changed while it was under way. */
  outdated: Set<string>
}

function isCurrent({ tags }: Answer, outdated: Set<string>): boolean {
  return !tags.some((tag) => outdated.has(tag))
}

/** Keeps public answers only while it is sure to hear of whatever would outdate them. */
export class AnswerCache {
  private readonly keysByTag = new Map<string, Set<string>>()
  private readonly fetching = new Map<string, Fetching>()
  private readonly kept: LRUCache<string, Answer>
  private heardAt = -Infinity
  private settlesAt = 0

  constructor(maxBytes = MAX_BYTES) {
    this.kept = new LRUCache({
      maxSize: maxBytes,
      maxEntrySize: maxBytes / 16,
      sizeCalculation: sizeOf,
      ttl: MAX_AGE_MS,
      dispose: ({ tags }, key) => this.untag(key, tags),
    })
  }

  find(key: string): Answer | undefined {
    return this.isTrusted() ? this.kept.get(key) : undefined
  }

  /** Those who miss the same key at once share one fetch. */
  fill(key: string, fetch: () => Promise<Answer>): Promise<Answer> {
    if (!this.isTrusted()) return fetch()
    const underWay = this.fetching.get(key)
    if (underWay) {
      const outdatedSoFar = new Set(underWay.outdated)
      return underWay.answer.then((shared) => (isCurrent(shared, outdatedSoFar) ? shared : fetch()))
    }

    const outdated = new Set<string>()
    const answer = fetch()
      .then((fetched) => {
        if (fetched.tags.length > 0 && isCurrent(fetched, outdated)) this.keep(key, fetched)
        return fetched
      })
      .finally(() => this.fetching.delete(key))
    this.fetching.set(key, { answer, outdated })
    return answer
  }

  /** Takes the feed's word that these, and nothing else, changed since it last spoke. */
  hear(tags: string[]): void {
    this.heardAt = performance.now()
    this.drop(tags)
  }

  drop(tags: string[]): void {
    if (tags.includes(EVERYTHING)) this.standAside()
    for (const tag of tags) {
      for (const { outdated } of this.fetching.values()) outdated.add(tag)
      for (const key of this.keysByTag.get(tag) ?? []) this.kept.delete(key)
    }
  }

  /** For a moment, every request goes to the CMS and no answer is kept. */
  standAside(): void {
    this.settlesAt = performance.now() + SETTLE_MS
  }

  private isTrusted(): boolean {
    const now = performance.now()
    return now >= this.settlesAt && now - this.heardAt < SILENCE_MS
  }

  private keep(key: string, answer: Answer): void {
    if (!this.kept.set(key, answer).has(key)) return
    for (const tag of answer.tags) {
      this.keysByTag.set(tag, (this.keysByTag.get(tag) ?? new Set<string>()).add(key))
    }
  }

  private untag(key: string, tags: string[]): void {
    for (const tag of tags) {
      const keys = this.keysByTag.get(tag)
      keys?.delete(key)
      if (keys?.size === 0) this.keysByTag.delete(tag)
    }
  }
}
