import { useIntl } from 'react-intl'

/** Writes a moment as its day in the shop's time zone, with the month spelled out. */
export function useLongDate(): (moment: string) => string {
  const intl = useIntl()
  return (moment) => intl.formatDate(moment, { dateStyle: 'long' })
}
