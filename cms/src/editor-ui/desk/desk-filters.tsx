import { useDebouncedEffect } from '@payloadcms/ui'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { useState, type ReactNode } from 'react'
import { UNIT_STATUSES, type UnitFilter } from '../../modules/localization/texts/unit'
import { useSay } from '../lib/use-say'

const STATUSES = ['pending', ...UNIT_STATUSES] as const
const TYPING_PAUSE_MS = 350

interface Props {
  filter: UnitFilter
  onChange: (change: Partial<UnitFilter>) => void
}

export function DeskFilters({ filter, onChange }: Props): ReactNode {
  const say = useSay()
  const [search, setSearch] = useState(filter.search ?? '')
  useDebouncedEffect(
    () => {
      if (search !== (filter.search ?? '')) onChange({ search })
    },
    [search, filter],
    TYPING_PAUSE_MS,
  )

  return (
    <div className="desk-filters">
      <label>
        {say('desk.direction')}
        <select
          value={filter.target}
          onChange={(event) => onChange({ target: LOCALES[event.target.selectedIndex] })}
        >
          {LOCALES.map((locale) => (
            <option key={locale} value={locale}>
              {say(`desk.direction.${locale}`)}
            </option>
          ))}
        </select>
      </label>
      <label>
        {say('desk.status')}
        <select
          value={filter.status ?? ''}
          onChange={(event) => onChange({ status: STATUSES[event.target.selectedIndex] })}
        >
          {STATUSES.map((status) => (
            <option key={status} value={status}>
              {say(`desk.status.${status}`)}
            </option>
          ))}
          <option value="">{say('desk.status.all')}</option>
        </select>
      </label>
      <label>
        {say('desk.search')}
        <input
          type="search"
          value={search}
          maxLength={200}
          placeholder={say('desk.search.hint')}
          onChange={(event) => setSearch(event.target.value)}
        />
      </label>
    </div>
  )
}
