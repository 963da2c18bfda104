'use client'
import {
  Pill,
  useCollapsible,
  useConfig,
  useDocumentInfo,
  useRowLabel,
  useTranslation,
} from '@payloadcms/ui'
import { FORMAT_LOCALES, isLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { useEffect, useState, type ReactElement } from 'react'
import { useRecordName } from './use-record-name'
import './section-label.css'

type Label = Record<Locale, string>
type State = 'hidden' | 'from' | 'until' | 'ended'

interface Row {
  id?: string
  title?: string
  productCollection?: string
  hidden?: boolean
  from?: string | null
  until?: string | null
}

/** What is still to happen to a section, or what keeps it from showing. */
function statesOf({ hidden, from, until }: Row, now: number): [State, string?][] {
  if (hidden) return [['hidden']]
  if (until && Date.parse(until) <= now) return [['ended', until]]
  const states: [State, string][] = []
  if (from && Date.parse(from) > now) states.push(['from', from])
  if (until) states.push(['until', until])
  return states
}

/** A label is drawn anew when its row moves, and a row that was closed since must stay so. */
const opened = new Set<string>()

/** Sections start closed, to be seen at a glance. Payload would close one that was just added too. */
function useOpenIfNew(id: string | undefined): void {
  const { isCollapsed, toggle } = useCollapsible()
  const stored: Row[] = useDocumentInfo().initialData?.sections ?? []
  const isNew = !stored.some((row) => row.id === id)
  useEffect(() => {
    if (!id || !isNew || opened.has(id)) return
    opened.add(id)
    if (isCollapsed) toggle()
  }, [id, isNew, isCollapsed, toggle])
}

/** Heads a section's row with its type, its title and whether it shows. */
export function SectionLabel({
  kind,
  states,
}: {
  kind: Label
  states: Record<State, Label>
}): ReactElement {
  const { data = {} } = useRowLabel<Row | undefined>()
  useOpenIfNew(data.id)
  const collectionName = useRecordName('productCollection', data.productCollection)
  const title = data.title || collectionName
  const { language } = useTranslation().i18n
  const locale = isLocale(language) ? language : 'es'
  const [openedAt] = useState(Date.now)
  const format = new Intl.DateTimeFormat(FORMAT_LOCALES[locale], {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone: useConfig().config.admin.timezones.defaultTimezone,
  })

  return (
    <span className="section-label">
      <strong>{kind[locale]}</strong>
      {title && <span className="section-label__title">{title}</span>}
      {statesOf(data, openedAt).map(([state, moment]) => (
        <Pill key={state} size="small" pillStyle={state === 'until' ? 'light-gray' : 'warning'}>
          {states[state][locale]} {moment && format.format(new Date(moment))}
        </Pill>
      ))}
    </span>
  )
}
