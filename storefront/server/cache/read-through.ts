import { CmsDown, type CmsPulse } from '../cms/cms-pulse'
import { Overloaded } from '../queues/lane'
import type { Answer } from './answer'
import type { AnswerCache, Queued } from './answer-cache'
import { QueryKeys, standsFor } from './query-keys'

/** Its fetch is given only what is in its key, so no cookie, token or tracker can shape the answer. */
export interface PublicRead {
  path: string
  query: URLSearchParams
  locale: string
  fetch: (address: string) => Promise<Answer>
}

export interface Served {
  answer: Answer
  from: 'cache' | 'fetch' | 'lastGood'
}

const keyOf = (address: string, { locale }: PublicRead): string => `${address} ${locale}`

/** Answers from the cache, else from a fetch, else, if the CMS is down, from the last good copy. */
export class ReadThrough {
  private readonly keys = new QueryKeys()

  constructor(
    private readonly cache: AnswerCache,
    private readonly pulse: CmsPulse,
  ) {}

  /** A hit, without the cost of a promise. */
  find(read: PublicRead): Answer | undefined {
    const shortened = this.keys.shorten(read.path, read.query)
    const answer = this.cache.find(keyOf(shortened.address, read))
    return answer && standsFor(answer, shortened) ? answer : undefined
  }

  async get(read: PublicRead, queued?: Queued): Promise<Served> {
    const shortened = this.keys.shorten(read.path, read.query)
    const served = await this.getAt(shortened.address, read, queued)
    const { answer } = served
    if (standsFor(answer, shortened)) return served
    if (!answer.reads) return this.getAt(`${read.path}?${read.query}`, read, queued)

    this.keys.learn(read.path, answer.reads)
    return this.get(read, queued)
  }

  private async getAt(address: string, read: PublicRead, queued?: Queued): Promise<Served> {
    const key = keyOf(address, read)
    const kept = this.cache.find(key)
    if (kept) return { answer: kept, from: 'cache' }

    const fetch = (): Promise<Answer> => read.fetch(address)
    const lastGood = this.cache.lastGood(key)
    if (!lastGood) return { answer: await this.cache.fill(key, fetch, queued), from: 'fetch' }

    // It was kept until a moment ago, so it goes ahead of what no one had asked for.
    const ahead: Queued | undefined =
      queued && queued.ticket.rank !== 'staff'
        ? { ...queued, ticket: { ...queued.ticket, rank: 'first' } }
        : queued
    try {
      return { answer: await this.insist(() => this.cache.fill(key, fetch, ahead)), from: 'fetch' }
    } catch (error) {
      if (error instanceof CmsDown) return { answer: lastGood, from: 'lastGood' }
      throw error
    }
  }

  /** One failure doesn't say whether the CMS is down. Its next sign of life, or its silence, does. */
  private insist(fill: () => Promise<Answer>): Promise<Answer> {
    return this.pulse.unlessDown(async () => {
      const answer = await fill().catch((error: unknown) => {
        if (error instanceof Overloaded) throw error
      })
      if (answer && answer.status !== 503) return answer
      await this.pulse.nextSign()
      return fill()
    })
  }
}
