import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import {
  CHANGES_PULSE_MS,
  EVERYTHING,
  markTag,
  SILENCE_MS,
} from '@vitrina/shared/platform/cache-tags'
import type { Payload } from 'payload'
import { commitsSoFar } from '../database/transaction'
import { watchCollections, writeMark, type ChangeFeed } from '../database/watch'
import { Refusal } from '../http/refusal'
import { registered } from '../registry/module'

interface Events {
  /** The cached answers that a change outdates, once memory has it. None is news too. */
  tags: [string[]]
  ended: []
  [mark: `mark:${string}`]: []
  [change: `change:${string}`]: []
}

/** One process's place in the database's changes, which keeps what it holds in memory current. */
class Follower extends EventEmitter<Events> {
  private readonly ended = new AbortController()
  private heardAt = performance.now()
  /** How many changes it has heard of, by collection. */
  readonly heard = new Map<string, number>()
  private latestCatchUp: { commits: number; done: Promise<void> }

  constructor(
    private readonly payload: Payload,
    commits: number,
  ) {
    super()
    this.setMaxListeners(0)
    this.latestCatchUp = { commits, done: Promise.resolve() }
  }

  async follow(feed: ChangeFeed): Promise<void> {
    const sources = registered(this.payload, 'publicSources')
    try {
      for (;;) {
        const change = await feed.tryNext()
        this.heardAt = performance.now()
        if (!change) this.emit('tags', [])
        else if ('mark' in change) {
          this.emit('tags', [markTag(change.mark)])
          this.emit(`mark:${change.mark}`)
        } else {
          this.heard.set(change.collection, (this.heard.get(change.collection) ?? 0) + 1)
          const source = sources.find(({ collection }) => collection === change.collection)
          this.emit('tags', source?.hear?.(change, this.payload) ?? [EVERYTHING])
          this.emit(`change:${change.collection}`)
        }
      }
    } catch (err) {
      this.payload.logger.warn({ err, msg: 'The feed of changes broke off' })
    }
    followers.delete(this.payload)
    this.ended.abort()
    this.emit('ended')
    await feed.close().catch(() => undefined)
  }

  get isHearing(): boolean {
    return !this.ended.signal.aborted && performance.now() - this.heardAt <= SILENCE_MS
  }

  /** Until the next change to a public source. It fails if the feed breaks off first. */
  async nextChange(collection: string): Promise<void> {
    await once(this, `change:${collection}`, { signal: this.ended.signal })
  }

  /** Until memory has all that any process committed before now. */
  catchUp(): Promise<void> {
    const mark = randomUUID()
    const failed = new AbortController()
    const signal = AbortSignal.any([this.ended.signal, failed.signal])
    const commits = commitsSoFar()
    const done = Promise.all([
      once(this, `mark:${mark}`, { signal }),
      writeMark(this.payload, mark),
    ]).then(
      () => undefined,
      (error: unknown) => {
        failed.abort()
        this.latestCatchUp.commits = -1
        throw this.ended.signal.aborted ? new Refusal('unavailable') : error
      },
    )
    this.latestCatchUp = { commits, done }
    return done
  }

  /** The same for this process's own transactions, which mostly takes no time. */
  keepUp(): Promise<void> {
    const isBehind = this.latestCatchUp.commits < commitsSoFar() || !this.isHearing
    return isBehind ? this.catchUp() : this.latestCatchUp.done
  }
}

const followers = new WeakMap<Payload, Promise<Follower>>()
const started = new WeakMap<Payload, Follower>()

async function startFollowing(payload: Payload): Promise<Follower> {
  const sources = registered(payload, 'publicSources')
  const commits = commitsSoFar()
  // Changes are told from before the first read, so none falls in between.
  const feed = await watchCollections(payload, sources, CHANGES_PULSE_MS)
  for (const { load } of sources) await load?.(payload)
  const follower = new Follower(payload, commits)
  started.set(payload, follower)
  void follower.follow(feed)
  return follower
}

/** It starts when first asked for, and afresh after the database was lost. */
export function followChanges(payload: Payload): Promise<Follower> {
  const following =
    followers.get(payload) ??
    startFollowing(payload).catch((error: unknown) => {
      followers.delete(payload)
      throw error
    })
  followers.set(payload, following)
  return following
}

/**
 * Keeps what `load` reads from these public sources until one of them changes. While this process
 * would not hear of that, it reads the database every time, so nobody waits for the feed.
 */
export function keptWhileUnchanged<Value>(
  collections: string[],
  load: (payload: Payload) => Promise<Value>,
): (payload: Payload) => Promise<Value> {
  const kept = new WeakMap<Follower, { stamp: string; value: Promise<Value> }>()
  return (payload) => {
    const follower = started.get(payload)
    if (!follower?.isHearing) return load(payload)
    const stamp = collections.map((name) => follower.heard.get(name)).join()
    const last = kept.get(follower)
    if (last?.stamp === stamp) return last.value
    const value = load(payload)
    kept.set(follower, { stamp, value })
    value.catch(() => kept.delete(follower))
    return value
  }
}
