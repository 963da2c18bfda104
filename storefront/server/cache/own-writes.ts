import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import {
  CHANGES_PATH,
  EVERYTHING,
  markTag,
  readTags,
  TAGS_HEADER,
} from '@vitrina/shared/platform/cache-tags'
import type { AskCms } from '../cms/ask-cms'
import { isBackOfficeWrite } from '../http/paths'
import type { AnswerCache } from './answer-cache'

const MARK_PATIENCE_MS = 1000

/** Whoever writes through this server gets their answer once the cache has heard of the change. */
export class OwnWrites {
  private readonly awaited = new Map<string, (isHeard: boolean) => void>()

  constructor(
    private readonly cache: AnswerCache,
    private readonly ask: AskCms,
  ) {}

  hear(tags: string[]): void {
    for (const tag of tags) this.awaited.get(tag)?.(true)
  }

  async settle(request: IncomingMessage, answer: IncomingMessage): Promise<void> {
    const { method, url = '', headers } = request
    if (method === 'GET' || method === 'HEAD' || (answer.statusCode ?? 500) >= 400) return
    this.cache.drop(readTags(String(answer.headers[TAGS_HEADER] ?? '')))
    if (!headers.authorization || !isBackOfficeWrite(url)) return
    if (!this.cache.isTrusted || !(await this.catchUp())) this.cache.drop([EVERYTHING])
  }

  /** Whether the feed told, in time, of all that is committed by now. */
  private async catchUp(): Promise<boolean> {
    const mark = randomUUID()
    let timer: NodeJS.Timeout | undefined
    const isHeard = await new Promise<boolean>((resolve) => {
      this.awaited.set(markTag(mark), resolve)
      timer = setTimeout(resolve, MARK_PATIENCE_MS, false)
      this.ask(`/api${CHANGES_PATH}?mark=${mark}`, { method: 'POST' }).catch(() => resolve(false))
    })
    clearTimeout(timer)
    this.awaited.delete(markTag(mark))
    return isHeard
  }
}
