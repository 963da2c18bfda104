import { Pill, useConfig, useTranslation } from '@payloadcms/ui'
import { FORMAT_LOCALES, isLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { useState, type ReactElement } from 'react'

type State = 'hidden' | 'from' | 'until' | 'ended'
export type StateNames = Record<State, Record<Locale, string>>

export interface TimedRow {
  hidden?: boolean
  from?: string | null
  until?: string | null
}

function statesOf({ hidden, from, until }: TimedRow, now: number): [State, string?][] {
  if (hidden) return [['hidden']]
  if (until && Date.parse(until) <= now) return [['ended', until]]
  const states: [State, string][] = []
  if (from && Date.parse(from) > now) states.push(['from', from])
  if (until) states.push(['until', until])
  return states
}

/** What is still to happen to a row, or what keeps it from showing. */
export function ShowingStates({
  row,
  names,
}: {
  row: TimedRow
  names: StateNames
}): ReactElement[] {
  const { language } = useTranslation().i18n
  const locale = isLocale(language) ? language : 'es'
  const [openedAt] = useState(Date.now)
  const format = new Intl.DateTimeFormat(FORMAT_LOCALES[locale], {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone: useConfig().config.admin.timezones.defaultTimezone,
  })

  return statesOf(row, openedAt).map(([state, moment]) => (
    <Pill key={state} size="small" pillStyle={state === 'until' ? 'light-gray' : 'warning'}>
      {names[state][locale]} {moment && format.format(new Date(moment))}
    </Pill>
  ))
}
