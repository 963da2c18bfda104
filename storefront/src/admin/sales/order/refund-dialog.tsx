import { Flex } from '@chakra-ui/react'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import { isRefundedByProvider } from '@vitrina/shared/sales/payment-methods'
import { splitAmong } from '@vitrina/shared/sales/split-refund'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import { METHOD_OF_TENDER, TENDERS, type Tender } from '@vitrina/shared/sales/tenders'
import type { TillList } from '@vitrina/shared/sales/tills'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { randomKey } from '~/lib/random-key'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { AmountRow } from '~/shop/sales/orders/totals-list'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { Field } from '~/ui/field'
import { Input } from '~/ui/text-field'
import { TILLS_PATH } from '../till/till-dialogs'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { TenderField } from '~/admin/ui/tender-field'
import { useOrderAction } from './use-order-action'

type Way = 'byOwner' | 'byProvider' | 'toCard'
const WAYS: Way[] = ['byOwner', 'byProvider', 'toCard']

/** How much of a refund goes back each way. Until an amount is typed, all that could. */
function splitOf(order: StaffOrder, typed: number | null, manual: boolean): Record<Way, number> {
  const split = { byOwner: 0, byProvider: 0, toCard: 0 }
  const parts = splitAmong(order.payments, typed || order.refundable, (each) => each.refundable)
  for (const { payment, amount } of parts) {
    const isByProvider = isRefundedByProvider(payment.method) && !manual
    split[payment.giftCard ? 'toCard' : isByProvider ? 'byProvider' : 'byOwner'] += amount
  }
  return split
}

function likelyTender(order: StaffOrder): Tender {
  const { tender, method } =
    order.payments.findLast((each) => each.refundable > 0 && !each.giftCard) ?? {}
  const named = TENDERS.find((each) => each === (tender ?? order.tender))
  return named ?? (method === METHOD_OF_TENDER.cash ? 'cash' : 'transfer')
}

/** Its refund was waiting at a count, which may have been short by it, and another till is open. */
function useWasCounted({ number, refundDue }: StaffOrder): boolean {
  const { data } = useSWR<TillList>(refundDue > 0 ? TILLS_PATH : null)
  const waiting = data?.open ? data.items.flatMap(({ refundsDue }) => refundsDue) : []
  return waiting.some(({ order }) => order === number)
}

export function RefundDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const money = useMoney(order.currency)
  // Sending this dialog again, after a lost answer, must not refund again.
  const [key] = useState(randomKey)
  const [pesos, setPesos] = useState(order.refundDue > 0 ? toPesos(order.refundDue) : '')
  const [manual, setManual] = useState(false)
  const [tender, setTender] = useState(likelyTender(order))
  const [outsideTill, setOutsideTill] = useState(false)
  const wasCounted = useWasCounted(order)
  const form = useOrderAction(order, 'refund', {
    extra: () => ({ amount: parsePesos(pesos), key, manual, tender, outsideTill }),
    onDone: onClose,
  })
  const split = splitOf(order, parsePesos(pesos), manual)
  const ways = WAYS.filter((way) => split[way] > 0)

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
      {(manual || split.byProvider > 0) && (
        <Checkbox
          label={t('staffOrder.refund.manual')}
          checked={manual}
          onChange={({ target }) => setManual(target.checked)}
        />
      )}
      {ways.length > 1 || split.toCard > 0 ? (
        <Alert>
          <dl>
            {ways.map((way) => (
              <AmountRow
                key={way}
                label={t(`staffOrder.refund.split.${way}`)}
                amount={money(split[way])}
                isMain={way === 'byOwner'}
              />
            ))}
          </dl>
        </Alert>
      ) : (
        <Alert>
          {t(split.byOwner > 0 ? 'staffOrder.refund.byOwner' : 'staffOrder.refund.byProvider')}
        </Alert>
      )}
      {split.byOwner > 0 && (
        <TenderField
          legend={t('staffOrder.refund.tender')}
          tenders={TENDERS}
          value={tender}
          onChange={setTender}
        />
      )}
      {split.byOwner > 0 && wasCounted && (
        <Checkbox
          label={t('staffOrder.refund.outsideTill')}
          hint={t('staffOrder.refund.outsideTill.hint')}
          checked={outsideTill}
          onChange={({ target }) => setOutsideTill(target.checked)}
        />
      )}
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}
