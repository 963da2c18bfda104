'use client'

import { Button } from '@payloadcms/ui'
import type { Localized } from '@vitrina/shared/i18n/locales'
import { useEffect, useState, type ReactNode } from 'react'
import {
  findWording,
  passesFilter,
  WORDING_FILTERS,
  type WordingFilter,
} from '../../modules/localization/wording/find-wording'
import type { Wording } from '../../modules/localization/wording/wording'
import type { Labels } from './labels'
import { WordingRow } from './wording-row'

interface Drafts {
  drafts: Record<string, Localized | undefined>
  setDraft: (id: string, draft: Localized | undefined) => void
}

let kept: Drafts['drafts'] = {}

/** What was typed and not yet saved, by message. It outlives a search, and a visit to another screen. */
function useDrafts(): Drafts {
  const [drafts, setDrafts] = useState(kept)
  const isUnsaved = Object.values(drafts).some(Boolean)

  useEffect(() => {
    kept = drafts
  }, [drafts])

  useEffect(() => {
    if (!isUnsaved) return
    const warn = (event: Event): void => event.preventDefault()
    addEventListener('beforeunload', warn)
    return () => removeEventListener('beforeunload', warn)
  }, [isUnsaved])

  return { drafts, setDraft: (id, draft) => setDrafts((all) => ({ ...all, [id]: draft })) }
}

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
