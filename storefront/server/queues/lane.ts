import { setTimeout as sleep } from 'node:timers/promises'
import PQueue from 'p-queue'

/** How much earlier than it really came a request counts as having come. No one waits for ever. */
const HEAD_START_MS = { staff: 30_000, first: 20_000, browser: 5000, program: 0 }
export type Rank = keyof typeof HEAD_START_MS

/** So many may always wait, however slow the work is. */
const ALWAYS_ROOM = 24
/** A burst is gone within this long. A queue that is not takes no one else. */
const PATIENCE_MS = 2000
/** Work that takes longer is waiting for something, such as a slow phone, and lets others start. */
const LONGEST_TURN_MS = 5000
const GIVE_WAY = { atMostMs: 500, stepMs: 10 }

export class Overloaded extends Error {}

export interface Ticket {
  rank: Rank
  /** Asked when its turn comes. */
  isWanted: () => boolean
}

interface Size {
  atOnce: number
  /** For each rank, so that a flood of one takes no other's place. */
  room: number
  /** While that lane has work, this one's starts late. */
  givesWayTo?: Lane
}

/** A bounded queue for one kind of expensive work. Staff are never refused. */
export class Lane {
  private readonly queue: PQueue
  private readonly waiting = new Map<Rank, Set<{ since: number }>>()

  constructor(private readonly size: Size) {
    this.queue = new PQueue({ concurrency: size.atOnce })
  }

  /** Fails at once, with `Overloaded`, when there is no room. */
  run<Result>({ rank, isWanted }: Ticket, work: () => Promise<Result>): Promise<Result> {
    const waiting = this.waiting.get(rank) ?? new Set()
    const place = { since: performance.now() }
    const [oldest = place] = waiting
    const room = place.since - oldest.since > PATIENCE_MS ? ALWAYS_ROOM : this.size.room
    if (rank !== 'staff' && waiting.size >= room) return Promise.reject(new Overloaded())
    this.waiting.set(rank, waiting.add(place))

    const attempt = async (): Promise<Result> => {
      if (isWanted()) await this.giveWay()
      if (!isWanted()) throw new Overloaded()
      return work()
    }

    return new Promise((resolve, reject) => {
      function takeTurn(end: () => void): void {
        waiting.delete(place)
        // Not the queue's own time limit, which builds an error for every task.
        const timer = setTimeout(end, LONGEST_TURN_MS)
        attempt()
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer)
            end()
          })
      }
      const priority = HEAD_START_MS[rank] - place.since
      void this.queue.add(() => new Promise<void>(takeTurn), { priority })
    })
  }

  private async giveWay(): Promise<void> {
    const until = performance.now() + GIVE_WAY.atMostMs
    while (this.size.givesWayTo?.queue.pending && performance.now() < until)
      await sleep(GIVE_WAY.stepMs)
  }
}
