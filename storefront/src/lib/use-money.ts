import { formatMoney } from '@vitrina/shared/platform/format-money'
import { useSite } from './site-context'
import { useLocale } from './use-locale'

/** Formats centavos in the shop's currency, or in the one an order was placed in. */
export function useMoney(currency?: string): (centavos: number) => string {
  const locale = useLocale()
  const shopCurrency = useSite()?.currency ?? 'MXN'
  return (centavos) => formatMoney(centavos, currency ?? shopCurrency, locale)
}
