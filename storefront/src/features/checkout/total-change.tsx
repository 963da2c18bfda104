import { useState, type ReactElement } from 'react'
import type { PricedCart } from '~/features/cart/use-quote'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

/** Tells of a total that moved without the shopper choosing another delivery or code. */
export function TotalChange({ priced }: { priced: PricedCart }): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const [seen, setSeen] = useState(priced)
  if (seen.request.delivery !== priced.request.delivery || seen.askedCode !== priced.askedCode)
    setSeen(priced)
  if (seen.quote.total === priced.quote.total) return null

  const totals = { before: money(seen.quote.total), now: money(priced.quote.total) }
  return (
    <Alert role="alert" tone="warning" title={t('checkout.totalChanged', totals)}>
      {t('checkout.totalChanged.help')}
    </Alert>
  )
}
