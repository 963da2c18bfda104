'use client'

import { Button } from '@payloadcms/ui'
import {
  findWording,
  passesFilter,
  WORDING_FILTERS,
  type WordingFilter,
} from '@vitrina/shared/wording/find-wording'
import type { Wording } from '@vitrina/shared/wording/wording'
import { useState, type ReactNode } from 'react'
import type { Labels } from './labels'
import { useDrafts } from './use-drafts'
import { WordingRow } from './wording-row'

const PAGE_SIZE = 30

type Props = { stored: Wording[]; firstSearch: string; labels: Labels }

export function WordingList({ stored, firstSearch, labels }: Props): ReactNode {
  const [messages, setMessages] = useState(stored)
  const [search, setSearch] = useState(firstSearch)
  const [filter, setFilter] = useState<WordingFilter>('all')
  const [limit, setLimit] = useState(PAGE_SIZE)
  const { drafts, setDraft } = useDrafts()

  const found = findWording(messages, search)
  const within = (each: WordingFilter): Wording[] =>
    found.filter((message) => passesFilter(message, each))
  const shown = within(filter)

  function keep(saved: Wording): void {
    setMessages((all) => all.map((message) => (message.id === saved.id ? saved : message)))
  }

  return (
    <>
      <div className="wording__tools">
        <label>
          {labels['wording.search']}
          <input
            type="search"
            value={search}
            placeholder={labels['wording.searchExample']}
            onChange={({ target }) => setSearch(target.value)}
          />
        </label>
        <div role="group" aria-label={labels['wording.show']} className="wording__filters">
          {WORDING_FILTERS.map((each) => (
            <button key={each} aria-pressed={each === filter} onClick={() => setFilter(each)}>
              {labels[`wording.show.${each}`]} <small>{within(each).length}</small>
            </button>
          ))}
        </div>
      </div>
      <p role="status" className="shop-muted">
        {shown.length === 0 && labels['wording.none']}
      </p>
      {shown.slice(0, limit).map((message) => (
        <WordingRow
          key={message.id}
          message={message}
          draft={drafts[message.id]}
          labels={labels}
          onDraft={(draft) => setDraft(message.id, draft)}
          onSaved={keep}
        />
      ))}
      {shown.length > limit && (
        <Button buttonStyle="secondary" size="large" onClick={() => setLimit(limit + PAGE_SIZE)}>
          {labels['wording.more']}
        </Button>
      )}
    </>
  )
}
