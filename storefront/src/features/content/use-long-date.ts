import { useIntl } from 'react-intl'
import { useSite } from '~/lib/site-context'

/** Writes a moment as its day in the shop's time zone, with the month spelled out. */
export function useLongDate(): (moment: string) => string {
  const intl = useIntl()
  const timeZone = useSite()?.timeZone ?? 'UTC'
  return (moment) => intl.formatDate(moment, { dateStyle: 'long', timeZone })
}
