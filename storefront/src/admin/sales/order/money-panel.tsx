import { chakra, Flex } from '@chakra-ui/react'
import { isFree, shownMethod } from '@vitrina/shared/sales/shown-order'
import { paymentLabel } from '@vitrina/shared/sales/tenders'
import type { ReactElement } from 'react'
import { Facts, Muted, Panel } from '~/admin/ui/panel'
import { useMoment } from '~/admin/ui/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import type { OrderProps } from '../orders/use-order'

type EntryProps = { title: string; details: (string | null)[]; amount: string; counts: boolean }

function Entry({ title, details, amount, counts }: EntryProps): ReactElement {
  return (
    <Flex
      as="li"
      justify="space-between"
      gap="4"
      py="3"
      borderBottomWidth="1px"
      _first={{ pt: '0' }}
    >
      <div>
        <chakra.p fontWeight="medium">{title}</chakra.p>
        <Muted>{details.filter(Boolean).join(' · ')}</Muted>
      </div>
      <chakra.p
        flexShrink={0}
        color={counts ? 'fg' : 'fg.muted'}
        fontWeight={counts ? 'medium' : 'normal'}
      >
        {amount}
      </chakra.p>
    </Flex>
  )
}

export function MoneyPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const moment = useMoment()
  return (
    <Panel title={t('staffOrder.money')}>
      {order.payments.length > 0 && !isFree(order) && (
        <ul>
          {order.payments.map(({ id, method, state, amount, reference }) => (
            <Entry
              key={id}
              title={t(paymentLabel(method, order.tender))}
              details={[t(`paymentState.${state}`), reference]}
              amount={money(amount)}
              counts={state === 'paid'}
            />
          ))}
          {order.refunds.map(({ id, manual, state, amount }) => (
            <Entry
              key={id}
              title={t('staffOrder.refundRow', { manual: String(manual) })}
              details={[t(`refundState.${state}`)]}
              amount={money(-amount)}
              counts={state === 'done'}
            />
          ))}
        </ul>
      )}
      <Facts
        rows={[
          [t('staffOrder.method'), order.amountPaid === 0 && t(shownMethod(order))],
          [t('staffOrder.reference'), order.transfer?.reference],
          [t('staffOrder.payBy'), order.payBy && moment(order.payBy)],
          [t('staffOrder.amountPaid'), money(order.amountPaid)],
          [t('staffOrder.amountRefunded'), order.amountRefunded > 0 && money(order.amountRefunded)],
        ]}
      />
      {order.isHoldShort && <Muted>{t('staffOrder.shortHold')}</Muted>}
    </Panel>
  )
}
