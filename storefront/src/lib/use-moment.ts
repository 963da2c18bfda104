import { useIntl } from 'react-intl'

/** Writes a date and time as the shop's own clock shows it. */
export function useMoment(): (date: string) => string {
  const intl = useIntl()
  return (date) => intl.formatDate(date, { dateStyle: 'medium', timeStyle: 'short' })
}
