import { chakra } from '@chakra-ui/react'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { shownHistory } from '@vitrina/shared/sales/shown-order'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'

const Entry = chakra('li', {
  base: {
    position: 'relative',
    ps: '7',
    pb: '4',
    _before: {
      content: '""',
      position: 'absolute',
      insetStart: '0',
      top: '1.5',
      boxSize: '11px',
      border: '1px solid {colors.accent}',
      borderRadius: 'full',
    },
    _after: {
      content: '""',
      position: 'absolute',
      insetStart: '5px',
      top: '5',
      bottom: '-0.5',
      borderStart: '1px solid {colors.border.emphasized}',
    },
    _last: { pb: '0', fontWeight: 'medium', _before: { bg: 'accent' }, _after: { border: 'none' } },
  },
})

export function OrderTimeline({ order }: { order: OrderView }): ReactElement {
  const t = useT()
  const intl = useIntl()
  const money = useMoney(order.currency)
  return (
    <ol>
      {shownHistory(order).map(({ at, move, amount, tender }, index) => (
        <Entry key={index}>
          {[
            t(`move.${move}`),
            amount && money(amount),
            move !== 'credited' && tender && t(`tender.${tender}`),
          ]
            .filter(Boolean)
            .join(' · ')}
          <chakra.p fontSize="sm" fontWeight="normal" color="fg.muted">
            {/* The server and the browser may spell a time differently. */}
            <time dateTime={at} suppressHydrationWarning>
              {intl.formatDate(at, { dateStyle: 'long', timeStyle: 'short' })}
            </time>
          </chakra.p>
        </Entry>
      ))}
    </ol>
  )
}
