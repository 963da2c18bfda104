import { chakra } from '@chakra-ui/react'
import {
  describeUnits,
  type ChangedLine,
  type OrderChange,
} from '@vitrina/shared/sales/order-changes'
import type { ReactElement, ReactNode } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { AmountRow } from './totals-list'

type ChangeSummaryProps<Change extends OrderChange> = {
  change: Change
  currency: string
  /** More about a line that left. */
  detailOf?: (line: Change['removed'][number]) => string
}

/** What left, what came, and what that did to the total. */
export function ChangeSummary<Change extends OrderChange>({
  change,
  currency,
  detailOf,
}: ChangeSummaryProps<Change>): ReactElement {
  const t = useT()
  const money = useMoney(currency)
  const signed = (amount: number): string => (amount > 0 ? `+${money(amount)}` : money(amount))
  const { removed, added, shippingDifference, difference } = change

  function label(way: 'removed' | 'added', line: ChangedLine, detail?: string): ReactNode {
    return (
      <>
        <chakra.span color="fg.muted">{`${t(`order.change.${way}`)}: `}</chakra.span>
        {describeUnits(line)}
        {detail && (
          <chakra.span display="block" color="fg.muted">
            {detail}
          </chakra.span>
        )}
      </>
    )
  }

  return (
    <chakra.dl fontSize="sm" overflowWrap="anywhere">
      {removed.map((line, index) => (
        <AmountRow
          key={index}
          label={label('removed', line, detailOf?.(line))}
          amount={signed(0 - line.total)}
        />
      ))}
      {added.map((line, index) => (
        <AmountRow key={index} label={label('added', line)} amount={signed(line.total)} />
      ))}
      {shippingDifference !== 0 && (
        <AmountRow label={t('order.change.shipping')} amount={signed(shippingDifference)} />
      )}
      <AmountRow label={t('order.change.difference')} amount={signed(difference)} isMain />
    </chakra.dl>
  )
}
