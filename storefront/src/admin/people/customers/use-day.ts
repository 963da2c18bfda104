import { useIntl } from 'react-intl'

/** Writes the day that a moment falls on in the shop. */
export function useDay(): (date: string) => string {
  const intl = useIntl()
  return (date) => intl.formatDate(date, { dateStyle: 'medium' })
}
