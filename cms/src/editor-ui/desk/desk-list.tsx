import { Button } from '@payloadcms/ui'
import { useRef, useState, type ReactNode } from 'react'
import { refusalOf } from '../lib/use-api'
import { useSay } from '../lib/use-say'
import { RowEditor } from './row-editor'
import type { DeskState } from './use-desk'

/** Reaching this near the end loads more, so that the keyboard never runs out of rows. */
const ROWS_AHEAD = 5

export function DeskList({ desk }: { desk: DeskState }): ReactNode {
  const say = useSay()
  const list = useRef<HTMLOListElement>(null)
  const [lastSaved, setLastSaved] = useState('')
  const { filter, pages, error, isLoading } = desk
  const rows = pages?.flatMap((page) => page.rows) ?? []
  const hasMore = Boolean(pages?.at(-1)?.next)

  function summary(): string {
    if (!pages) return error ? '' : say('desk.loading')
    if (rows.length > 0) return say('desk.count', { count: pages[0]?.total ?? 0 })
    const isDone = filter.status === 'pending' && !filter.search
    return say(isDone ? 'desk.empty.pending' : 'desk.empty.filtered')
  }

  function focusRow(index: number): void {
    const row = list.current?.children[index]
    row?.querySelector('textarea')?.focus()
    row?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <>
      <div className="desk-summary" data-empty={rows.length === 0 && !error}>
        <p role="status">{summary()}</p>
        {rows.length > 0 && <p className="desk-keys shop-muted">{say('desk.keys')}</p>}
      </div>
      <p className="sr-only" role="status">
        {lastSaved && say('desk.saved', { context: lastSaved })}
      </p>
      <ol ref={list} key={desk.visit} className="desk-rows">
        {rows.map((row, index) => (
          <li
            key={row.unit.id}
            onFocus={() => hasMore && index >= rows.length - ROWS_AHEAD && desk.showMore()}
          >
            <RowEditor
              first={row}
              target={filter.target}
              onMove={(step) => focusRow(index + step)}
              onSaved={() => {
                setLastSaved(row.unit.context)
                desk.recount()
              }}
            />
          </li>
        ))}
      </ol>
      {error && (
        <p className="desk-problem" role="alert">
          {refusalOf(error)?.message ?? say('desk.offline')}
        </p>
      )}
      {(error || hasMore) && (
        <Button
          buttonStyle="secondary"
          size="large"
          onClick={() => (pages ? desk.showMore() : desk.changeFilter())}
        >
          {say(isLoading ? 'desk.loading' : error ? 'desk.retry' : 'desk.more')}
        </Button>
      )}
    </>
  )
}
