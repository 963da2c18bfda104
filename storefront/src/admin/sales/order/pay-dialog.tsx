import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import { METHOD_OF_TENDER, ROW_TENDERS, type RowTender } from '@vitrina/shared/sales/tenders'
import { useState, type ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { TextField } from '~/ui/text-field'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { TenderField } from '~/admin/ui/tender-field'
import { PesosField } from './pesos-field'
import { useOrderAction } from './use-order-action'

function likelyTender({ payment, tender, receiptAt }: StaffOrder): RowTender {
  if (receiptAt || payment !== 'in-store') return 'transfer'
  return tender && METHOD_OF_TENDER[tender] === payment ? tender : 'cash'
}

export function PayDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const [tender, setTender] = useState(likelyTender(order))
  /** Null until it is edited, and meanwhile all that is unpaid. */
  const [pesos, setPesos] = useState<string | null>(null)
  const isCredit = tender === 'credit'
  const form = useOrderAction(order, 'pay', {
    extra: (typed, { unpaid, amountPaid }) => ({
      tender,
      amount: pesos !== null ? parsePesos(pesos) : isCredit ? undefined : unpaid || undefined,
      payBy: typed.get('payBy') || undefined,
      seenPaid: amountPaid,
    }),
    onDone: onClose,
  })
  const { unpaid } = form.opened
  const amount = pesos === null ? unpaid : (parsePesos(pesos) ?? 0)

  return (
    <ActionDialog action="pay" form={form} onClose={onClose}>
      <p>
        {isCredit
          ? t('staffOrder.pay.creditHint')
          : t('staffOrder.pay.hint', { amount: money(amount) })}
      </p>
      {order.status === 'cancelled' && (
        <Alert tone="warning">{t('staffOrder.pay.cancelled')}</Alert>
      )}
      {order.paymentPending && <Alert tone="warning">{t('staffOrder.pay.pending')}</Alert>}
      <TenderField tenders={ROW_TENDERS} value={tender} onChange={setTender} />
      {isCredit && (
        <TextField
          name="giftCard"
          label={t('giftCard.code')}
          autoComplete="off"
          autoCapitalize="characters"
          required
          error={form.errors.giftCard}
        />
      )}
      <PesosField
        label={t('staffOrder.pay.amount', { currency: order.currency })}
        hint={t('staffOrder.pay.amountHint', { amount: money(unpaid) })}
        error={form.errors.amount}
        value={pesos ?? toPesos(unpaid)}
        onType={setPesos}
      />
      {amount < unpaid && (
        <TextField
          name="payBy"
          type="date"
          label={t('staffOrder.pay.rest')}
          hint={t('staffOrder.pay.restHint')}
          optional
          error={form.errors.payBy}
        />
      )}
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}
