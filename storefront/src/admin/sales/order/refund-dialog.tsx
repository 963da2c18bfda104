import { Flex } from '@chakra-ui/react'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import { isRefundedByProvider } from '@vitrina/shared/sales/payment-methods'
import type { StaffOrder, StaffPayment } from '@vitrina/shared/sales/staff-views'
import { METHOD_OF_TENDER, TENDERS, type Tender } from '@vitrina/shared/sales/tenders'
import { useState, type ReactElement } from 'react'
import { randomKey } from '~/lib/random-key'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { Field } from '~/ui/field'
import { Input } from '~/ui/text-field'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { TenderField } from '~/admin/ui/tender-field'
import { useOrderAction } from './use-order-action'

/** The payments that still hold money. What a gift card paid goes back by itself. */
function moneyHeld({ payments }: StaffOrder): StaffPayment[] {
  return payments.filter(({ refundable, giftCard }) => refundable > 0 && !giftCard)
}

function likelyTender(order: StaffOrder): Tender {
  const { tender, method } = moneyHeld(order).at(-1) ?? {}
  const named = TENDERS.find((each) => each === (tender ?? order.tender))
  return named ?? (method === METHOD_OF_TENDER.cash ? 'cash' : 'transfer')
}

function whoReturns(held: StaffPayment[]): 'byProvider' | 'byOwner' | 'byBoth' {
  const byProviders = held.filter(({ method }) => isRefundedByProvider(method))
  if (byProviders.length === 0) return 'byOwner'
  return byProviders.length === held.length ? 'byProvider' : 'byBoth'
}

export function RefundDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  // Sending this dialog again, after a lost answer, must not refund again.
  const [key] = useState(randomKey)
  const [pesos, setPesos] = useState(order.refundDue > 0 ? toPesos(order.refundDue) : '')
  const [manual, setManual] = useState(false)
  const [tender, setTender] = useState(likelyTender(order))
  const form = useOrderAction(order, 'refund', {
    extra: () => ({ amount: parsePesos(pesos), key, manual, tender }),
    onDone: onClose,
  })
  const held = moneyHeld(order)
  const who = whoReturns(held)

  return (
    <ActionDialog action="refund" form={form} onClose={onClose}>
      <Field
        label={t('staffOrder.refund.amount', { currency: order.currency })}
        hint={t('staffOrder.refund.limit', { amount: money(order.refundable) })}
        error={form.errors.amount}
      >
        {(control) => (
          <Flex gap="2">
            <Input
              {...control}
              inputMode="decimal"
              autoComplete="off"
              value={pesos}
              onChange={({ target }) => setPesos(target.value)}
              required
            />
            <Button
              variant="outline"
              flexShrink={0}
              onClick={() => setPesos(toPesos(order.refundable))}
            >
              {t('staffOrder.refund.all')}
            </Button>
          </Flex>
        )}
      </Field>
      {who !== 'byOwner' && (
        <Checkbox
          label={t('staffOrder.refund.manual')}
          checked={manual}
          onChange={({ target }) => setManual(target.checked)}
        />
      )}
      {held.length > 0 && <Alert>{t(`staffOrder.refund.${manual ? 'byOwner' : who}`)}</Alert>}
      {held.length > 0 && (manual || who !== 'byProvider') && (
        <TenderField
          legend={t('staffOrder.refund.tender')}
          tenders={TENDERS}
          value={tender}
          onChange={setTender}
        />
      )}
      {order.payments.some(({ giftCard, refundable }) => giftCard && refundable > 0) && (
        <Alert>{t('staffOrder.refund.toCard')}</Alert>
      )}
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}
