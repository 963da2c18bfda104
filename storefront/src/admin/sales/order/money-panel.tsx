import { chakra, Flex } from '@chakra-ui/react'
import { adminCardPath } from '@vitrina/shared/platform/admin-paths'
import { isFree, shownMethod } from '@vitrina/shared/sales/shown-order'
import { paymentLabel } from '@vitrina/shared/sales/tenders'
import type { ReactElement } from 'react'
import { Facts, Muted, Panel } from '~/admin/ui/panel'
import { useMoment } from '~/admin/ui/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ReceiptLinks } from '~/shop/sales/orders/receipts'
import { CopyRows } from '~/ui/copy-rows'
import { TextLink } from '~/ui/text-link'
import type { OrderProps } from '../orders/use-order'
import { DeadlineDialog } from './correction-dialogs'
import { EditButton } from './edit-button'

type EntryProps = {
  title: string
  details: (string | null)[]
  amount: string
  counts: boolean
  giftCard: string | null
}

function Entry({ title, details, amount, counts, giftCard }: EntryProps): ReactElement {
  const t = useT()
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
        {giftCard && <TextLink to={adminCardPath(giftCard)}>{t('staffOrder.seeCard')}</TextLink>}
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
          {order.payments.map(
            ({ id, method, state, amount, reference, tender, paidAt, giftCard }) => (
              <Entry
                key={id}
                title={t(tender ? `tender.${tender}` : paymentLabel(method, order.tender))}
                giftCard={giftCard}
                details={[t(`paymentState.${state}`), paidAt && moment(paidAt), reference]}
                amount={money(amount)}
                counts={state === 'paid'}
              />
            ),
          )}
          {order.refunds.map(({ id, manual, state, amount, tender, at, giftCard }) => (
            <Entry
              key={id}
              title={
                giftCard
                  ? t('move.credited')
                  : t('staffOrder.refundRow', { manual: String(manual) })
              }
              giftCard={giftCard}
              details={[
                t(`refundState.${state}`),
                moment(at),
                tender && !giftCard ? t(`tender.${tender}`) : null,
              ]}
              amount={money(-amount)}
              counts={state === 'done'}
            />
          ))}
        </ul>
      )}
      <Facts
        rows={[
          [
            t('staffOrder.method'),
            order.amountPaid === 0 && !order.awaitsBuyer && t(shownMethod(order)),
          ],
          [t('staffOrder.reference'), !order.awaitsBuyer && order.transfer?.reference],
          [
            t(order.neverExpires ? 'staffOrder.dueBy' : 'staffOrder.payBy'),
            order.payBy && moment(order.payBy),
          ],
          [t('staffOrder.amountPaid'), money(order.amountPaid)],
          [t('staffOrder.amountRefunded'), order.amountRefunded > 0 && money(order.amountRefunded)],
        ]}
      />
      {order.isHoldShort && <Muted>{t('staffOrder.shortHold')}</Muted>}
      {order.credits.length > 0 && (
        <CopyRows
          rows={order.credits.map(({ code }) => ({
            name: t('giftCards.credit', { ending: code.slice(-4) }),
            shown: code,
            copied: code,
          }))}
        />
      )}
      {!order.receiptAt && <ReceiptLinks files={order.files} />}
      {order.payBy && <EditButton order={order} action="deadline" dialog={DeadlineDialog} />}
    </Panel>
  )
}
