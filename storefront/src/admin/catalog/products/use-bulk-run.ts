import { MAX_BULK } from '@vitrina/shared/catalog/bulk-change'
import type { Collected, StaffCollection } from '@vitrina/shared/catalog/staff-collections'
import { useRef, useState } from 'react'
import { useBeforeUnload } from 'react-router-dom'
import { fieldsOf, useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'
import { COLLECTIONS_PATH } from '../collections/use-collections'
import type { BulkTask } from './bulk-actions'

export type Progress = {
  left: number[]
  done: number
  /** Of those taken out of a collection, how many a tag keeps in it. */
  keptByTag: number
  /** Once any of it is done, the rest can only be the same. */
  task?: BulkTask
}

type BulkRun = Progress & {
  isRunning: boolean
  failure: unknown
  /** The products that stopped the last try, each with the reason. */
  refused: { id: number; problem: string }[]
  /** Goes on from where it is, without the products in `skipping`. */
  run: (task: BulkTask, skipping?: number[]) => Promise<void>
  /** After the request that is under way. */
  stop: () => void
}

/**
 * Applies a task to any number of products, a batch at a time. Each batch is all or nothing and has
 * its own `Idempotency-Key`, so going on after a failure changes no price twice.
 */
export function useBulkRun(ids: number[], onEnd: (progress: Progress) => void): BulkRun {
  const locale = useLocale()
  const [progress, setProgress] = useState<Progress>({ left: ids, done: 0, keptByTag: 0 })
  const [isRunning, setRunning] = useState(false)
  const state = useRef<'idle' | 'running' | 'stopping'>('idle')
  useBeforeUnload((event) => isRunning && event.preventDefault())

  async function advance(api: Api, [task, now]: [BulkTask, Progress]): Promise<Progress> {
    if ('newCollection' in task) {
      const body = { name: { [locale]: task.newCollection } }
      const { id } = await api<StaffCollection>(COLLECTIONS_PATH, { body })
      return { ...now, task: { collection: id, action: 'add' } }
    }
    const ids = now.left.slice(0, MAX_BULK)
    const { count, keptByTag = 0 } = await ('change' in task
      ? api<Pick<Collected, 'count'> & Partial<Collected>>('/api/staff/products', {
          method: 'PATCH',
          body: { ...task.change, ids },
        })
      : api<Collected>(`${COLLECTIONS_PATH}/${task.collection}/products`, {
          body: { action: task.action, ids },
        }))
    const left = now.left.slice(MAX_BULK)
    return { task, left, done: now.done + count, keptByTag: now.keptByTag + keptByTag }
  }
  const { send, failure } = useSend(advance)
  const isStopping = (): boolean => state.current === 'stopping'

  async function run(task: BulkTask, skipping: number[] = []): Promise<void> {
    if (state.current !== 'idle') return
    state.current = 'running'
    setRunning(true)
    let now: Progress | undefined = {
      ...progress,
      left: progress.left.filter((id) => !skipping.includes(id)),
    }
    while (now && now.left.length > 0 && !isStopping()) {
      setProgress(now)
      now = (await send([now.task ?? task, now])).answer
    }
    state.current = 'idle'
    setRunning(false)
    if (now) onEnd(now)
  }

  const fields = fieldsOf(failure)
  const refused = progress.left.slice(0, MAX_BULK).flatMap((id, index) => {
    const problem = fields[`ids.${index}`]
    return problem ? { id, problem } : []
  })
  function stop(): void {
    if (state.current === 'running') state.current = 'stopping'
  }
  return { ...progress, isRunning, failure, refused, run, stop }
}
