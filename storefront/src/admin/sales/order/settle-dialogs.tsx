import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import { useState, type ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { VoidTerms } from '../counter/void-sale'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { PesosField } from './pesos-field'
import { useOrderAction } from './use-order-action'
import { WhoIsTold } from './who-is-told'

export function CreditDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  const [pesos, setPesos] = useState(toPesos(order.refundDue))
  const form = useOrderAction(order, 'credit', {
    extra: () => ({ amount: parsePesos(pesos) }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="credit" form={form} onClose={onClose}>
      <PesosField
        label={t('staffOrder.refund.amount', { currency: order.currency })}
        hint={t('staffOrder.credit.hint', { amount: money(order.refundDue) })}
        error={form.errors.amount}
        value={pesos}
        onType={setPesos}
      />
      <NoteField error={form.errors.note} optional />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

export function VoidDialog({ order, onClose }: ActionProps): ReactElement {
  const form = useOrderAction(order, 'void', { onDone: onClose })
  return (
    <ActionDialog action="void" form={form} onClose={onClose}>
      <VoidTerms taken={order.refundable} currency={order.currency} />
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}
