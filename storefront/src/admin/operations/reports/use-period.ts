import {
  periodOf,
  periodSchema,
  PRESETS,
  type Period,
  type Preset,
} from '@vitrina/shared/operations/periods'
import { todayIn } from '@vitrina/shared/platform/shop-days'
import { useIntl } from 'react-intl'
import { withQuery } from '~/lib/api'
import { useSite } from '~/lib/site-context'
import { useUrlState } from '~/lib/use-url-state'

export type PeriodChoice = {
  preset: Preset | 'custom'
  period: Period
  choose: (choice: Preset | Period) => void
}

/** Kept in the address, as `?period=week` or `?from=…&to=…`. */
export function usePeriod(usual: Preset = 'thirtyDays'): PeriodChoice {
  const today = todayIn(useSite()?.timeZone ?? 'America/Mexico_City')
  const { params, setSearch } = useUrlState()
  const custom = periodSchema.safeParse(Object.fromEntries(params)).data
  const preset = PRESETS.find((name) => name === params.get('period')) ?? usual
  return {
    preset: custom ? 'custom' : preset,
    period: custom ?? periodOf(preset, today),
    choose: (choice) => {
      const days = typeof choice === 'string' ? { period: choice } : choice
      setSearch(withQuery('', { report: params.get('report'), ...days }), { replace: true })
    },
  }
}

export function useDates(): (period: Period) => string {
  const intl = useIntl()
  // Days have no zone, and are read as UTC.
  return ({ from, to }) =>
    intl.formatDateTimeRange(new Date(from), new Date(to), { dateStyle: 'medium', timeZone: 'UTC' })
}
