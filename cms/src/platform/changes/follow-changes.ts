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
}

/** One process's place in the database's changes, which keeps what it holds in memory current. */
class Follower extends EventEmitter<Events> {
  private readonly ended = new AbortController()
  private heardAt = performance.now()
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
          const source = sources.find(({ collection }) => collection === change.collection)
          this.emit('tags', source?.hear?.(change, this.payload) ?? [EVERYTHING])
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
    const isBehind =
      this.latestCatchUp.commits < commitsSoFar() || performance.now() - this.heardAt > SILENCE_MS
    return isBehind ? this.catchUp() : this.latestCatchUp.done
  }
}

const followers = new WeakMap<Payload, Promise<Follower>>()

async function startFollowing(payload: Payload): Promise<Follower> {
  const sources = registered(payload, 'publicSources')
  const commits = commitsSoFar()
  // Changes are told from before the first read, so none falls in between.
  const feed = await watchCollections(payload, sources, CHANGES_PULSE_MS)
  for (const { load } of sources) await load?.(payload)
  const follower = new Follower(payload, commits)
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
