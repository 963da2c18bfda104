import { useIntl } from 'react-intl'
import { useSite } from '~/lib/site-context'

/** Writes the day that a moment falls on in the shop. */
export function useDay(): (date: string) => string {
  const intl = useIntl()
  const timeZone = useSite()?.timeZone
  return (date) => intl.formatDate(date, { dateStyle: 'medium', timeZone })
}
