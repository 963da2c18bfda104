import { chakra, Flex, Stack } from '@chakra-ui/react'
import { can } from '@vitrina/shared/people/roles'
import { isPaidTwice } from '@vitrina/shared/sales/ledger'
import {
  describeUnits,
  isActiveReturn,
  type ReturnRequest,
} from '@vitrina/shared/sales/order-changes'
import { isOverdue } from '@vitrina/shared/sales/order-needs'
import { use, type ReactElement } from 'react'
import { PersonContext } from '~/admin/session/allowed'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { ReceiptLinks } from '~/shop/sales/orders/receipts'
import { Alert } from '~/ui/alert'
import { DialogButton } from '~/ui/dialog-button'
import { TextareaField } from '~/ui/text-field'
import type { OrderProps } from '../orders/use-order'
import { ActionDialog, type ActionProps } from './action-dialog'
import { ShareButtons } from '~/admin/ui/share-buttons'
import { PaymentDoubts } from './payment-doubts'
import { useOrderAction } from './use-order-action'
import { WhoIsTold } from './who-is-told'

function MoneyFlags({ order }: OrderProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const canRefund = can(use(PersonContext), 'refunds')
  const { refundDue, status } = order
  const isSurplus = status !== 'cancelled' && !isPaidTwice(order)
  return (
    <>
      {refundDue > 0 && (
        <Alert tone="danger" title={t('staffOrder.refundDue', { amount: money(refundDue) })}>
          <p>
            {t(isSurplus ? 'staffOrder.refundDueHint.changed' : 'staffOrder.refundDueHint', {
              status,
            })}
          </p>
          {!canRefund && <p>{t('staffOrder.ownersOnly')}</p>}
        </Alert>
      )}
      <PaymentDoubts order={order} />
      {isOverdue(order) && (
        <Alert tone="danger" title={t('staffOrder.overdue', { amount: money(order.due) })}>
          {t('staffOrder.overdueHint', { status })}
        </Alert>
      )}
    </>
  )
}

function DeclineReceiptDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const form = useOrderAction(order, 'decline-receipt', { onDone: onClose })
  return (
    <ActionDialog action="decline-receipt" form={form} onClose={onClose}>
      <p>{t('staffOrder.decline-receipt.hint')}</p>
      <TextareaField
        name="answer"
        rows={2}
        label={t('staffOrder.decline-receipt.answer')}
        optional
        error={form.errors.answer}
      />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

function ReceiptFlag({ order, since }: OrderProps & { since: string }): ReactElement {
  const t = useT()
  const files = order.files.filter(({ kind, at }) => kind === 'receipt' && at >= since)
  const latest = files.findLast(({ type }) => type.startsWith('image/'))
  return (
    <Alert tone="warning" title={t('staffOrder.receipt')}>
      <Stack gap="2" align="start">
        <p>{t('staffOrder.receiptHint')}</p>
        {latest && (
          <chakra.img src={latest.url} alt={t('orders.hasReceipt')} maxH="64" borderRadius="md" />
        )}
        <ReceiptLinks files={files} />
        <DialogButton
          size="sm"
          dialog={(onClose) => <DeclineReceiptDialog {...{ order, onClose }} />}
        >
          {t('staffOrder.decline-receipt')}
        </DialogButton>
      </Stack>
    </Alert>
  )
}

type Answer = 'accept' | 'decline'

function AnswerDialog({ order, onClose, action }: ActionProps & { action: Answer }): ReactElement {
  const t = useT()
  const accept = action === 'accept'
  const form = useOrderAction(order, action, {
    route: 'return',
    extra: () => ({ accept }),
    onDone: onClose,
  })
  return (
    <ActionDialog {...{ action, form, onClose }}>
      <TextareaField
        name="answer"
        label={t(`staffOrder.${action}.answer`)}
        hint={t(`staffOrder.${action}.hint`)}
        optional={accept}
        error={form.errors.answer}
      />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

function ReturnFlag({ order, request }: OrderProps & { request: ReturnRequest }): ReactElement {
  const t = useT()
  const { kind, state, lines, reason, message } = request
  const answers: Answer[] = state === 'open' ? ['accept', 'decline'] : ['decline']
  return (
    <Alert tone="warning" title={t('staffOrder.request', { kind })} overflowWrap="anywhere">
      <p>{`${lines.map(describeUnits).join(', ')} · ${t(`returnReason.${reason}`)}`}</p>
      {message && <chakra.q whiteSpace="pre-line">{message}</chakra.q>}
      {state === 'accepted' && <chakra.p mt="2">{t('staffOrder.request.accepted')}</chakra.p>}
      <Flex wrap="wrap" gap="2" mt="3">
        {answers.map((action) => (
          <DialogButton
            key={action}
            size="sm"
            variant={action === 'accept' ? 'solid' : 'outline'}
            dialog={(onClose) => <AnswerDialog {...{ order, action, onClose }} />}
          >
            {t(`staffOrder.${action}`)}
          </DialogButton>
        ))}
      </Flex>
    </Alert>
  )
}

/** Whatever the order is waiting for someone to see to. */
export function OrderFlags({ order }: OrderProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const { returnRequest: request, receiptAt, toSend } = order
  return (
    <>
      {!order.resolved && <MoneyFlags order={order} />}
      {order.payments.some(({ isTest, state }) => isTest && state === 'paid') && (
        <Alert tone="warning" title={t('staffOrder.testMoney')} />
      )}
      {order.neverExpires && !isOverdue(order) && (
        <Alert title={t('staffOrder.toCollect', { amount: money(order.due) })} />
      )}
      {receiptAt && <ReceiptFlag order={order} since={receiptAt} />}
      {request && isActiveReturn(request) && order.status !== 'cancelled' && (
        <ReturnFlag {...{ order, request }} />
      )}
      {toSend.length > 0 && (
        <Alert title={t('staffOrder.toSend')}>{toSend.map(describeUnits).join(', ')}</Alert>
      )}
      {order.awaitsBuyer && (
        <Alert
          title={t('staffOrder.awaitsBuyer')}
          action={<ShareButtons message={order.whatsAppMessage} />}
        />
      )}
      {order.erasure && <Alert tone="warning">{t(`staffOrder.erasure.${order.erasure}`)}</Alert>}
    </>
  )
}
