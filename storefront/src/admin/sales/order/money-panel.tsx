import { chakra, Flex } from '@chakra-ui/react'
import { can } from '@vitrina/shared/people/roles'
import { adminCardPath } from '@vitrina/shared/platform/admin-paths'
import { isFree, shownMethod } from '@vitrina/shared/sales/shown-order'
import type { StaffPayment, StaffRefund } from '@vitrina/shared/sales/staff-views'
import { paymentLabel } from '@vitrina/shared/sales/tenders'
import { use, type ReactElement, type ReactNode } from 'react'
import { PersonContext } from '~/admin/session/allowed'
import { Facts, Muted, Panel } from '~/admin/ui/panel'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ReceiptLinks } from '~/shop/sales/orders/receipts'
import { CopyRows } from '~/ui/copy-rows'
import { DialogButton } from '~/ui/dialog-button'
import { TextLink } from '~/ui/text-link'
import type { OrderProps } from '../orders/use-order'
import { DeadlineDialog } from './correction-dialogs'
import { EditButton } from './edit-button'
import { OutcomeButton } from './payment-doubts'
import { UndoPaymentDialog } from './undo-dialogs'

type EntryProps = {
  title: string
  details: (string | null)[]
  amount: string
  counts: boolean
  giftCard: string | null
  children?: ReactNode
}

function Entry({ title, details, amount, counts, giftCard, children }: EntryProps): ReactElement {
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
        {children}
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

function PaymentEntry({ order, payment }: OrderProps & { payment: StaffPayment }): ReactElement {
  const t = useT()
  const moment = useMoment()
  const { method, state, amount, reference, tender, paidAt, giftCard, months, dispute } = payment
  const mayUndo = can(use(PersonContext), 'refunds') && payment.mayBeUndone
  // Only a payment that was undone is closed after it was paid.
  const standing =
    paidAt && state === 'closed' ? t('move.payment-undone') : t(`paymentState.${state}`)
  return (
    <Entry
      title={t(tender ? `tender.${tender}` : paymentLabel(method, order.tender))}
      details={[
        standing,
        months ? t('order.months', { months }) : null,
        dispute && t(dispute === 'open' ? 'move.disputed' : `move.dispute-${dispute}`),
        paidAt && moment(paidAt),
        reference,
      ]}
      amount={useMoney(order.currency)(amount)}
      counts={state === 'paid'}
      giftCard={giftCard}
    >
      {mayUndo && (
        <DialogButton
          variant="link"
          size="sm"
          color="fg.muted"
          dialog={(onClose) => <UndoPaymentDialog {...{ order, payment, onClose }} />}
        >
          {t('staffOrder.undoPayment')}
        </DialogButton>
      )}
      {(dispute !== 'open' || order.resolved) && <OutcomeButton {...{ order, payment }} />}
    </Entry>
  )
}

function RefundEntry({ order, refund }: OrderProps & { refund: StaffRefund }): ReactElement {
  const t = useT()
  const { manual, state, amount, tender, at, giftCard, chargeback, withdrawn } = refund
  const title = chargeback ? 'staffOrder.chargeback' : 'staffOrder.refundRow'
  return (
    <Entry
      title={t(giftCard ? 'move.credited' : title, { manual: String(manual) })}
      giftCard={giftCard}
      details={[
        t(withdrawn ? 'staffOrder.withdrawn' : `refundState.${state}`),
        useMoment()(at),
        tender && !giftCard ? t(`tender.${tender}`) : null,
      ]}
      amount={useMoney(order.currency)(-amount)}
      counts={state === 'done'}
    />
  )
}

export function MoneyPanel({ order }: OrderProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const moment = useMoment()
  // While a provider decides, the order's own deadline releases nothing.
  const heldUntil =
    order.paymentPending && !order.neverExpires ? order.voucher?.expiresAt : order.payBy
  return (
    <Panel title={t('staffOrder.money')}>
      {order.payments.length > 0 && !isFree(order) && (
        <ul>
          {order.payments.map((payment) => (
            <PaymentEntry key={payment.id} {...{ order, payment }} />
          ))}
          {order.refunds.map((refund) => (
            <RefundEntry key={refund.id} {...{ order, refund }} />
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
            heldUntil && moment(heldUntil),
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
