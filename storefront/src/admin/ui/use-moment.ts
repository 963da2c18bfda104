import { useIntl } from 'react-intl'
import { useSite } from '~/lib/site-context'

/** Writes a date and time as the shop's own clock shows it. */
export function useMoment(): (date: string) => string {
  const intl = useIntl()
  const timeZone = useSite()?.timeZone
  return (date) => intl.formatDate(date, { dateStyle: 'medium', timeStyle: 'short', timeZone })
}
