import { Flex, Stack } from '@chakra-ui/react'
import { can } from '@vitrina/shared/people/roles'
import { parsePesos, toPesos } from '@vitrina/shared/platform/pesos'
import { DISPUTE_OUTCOMES, type DisputeOutcome } from '@vitrina/shared/sales/ledger'
import type { StaffPayment, StaffRefund } from '@vitrina/shared/sales/staff-views'
import { use, useState, type ReactElement } from 'react'
import { PersonContext } from '~/admin/session/allowed'
import { ApiError } from '~/lib/api-error'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { RadioCard } from '~/ui/choice'
import { DialogButton } from '~/ui/dialog-button'
import { FieldError } from '~/ui/field'
import { toast } from '~/ui/toast'
import type { OrderProps } from '../orders/use-order'
import { ActionDialog, type ActionProps } from './action-dialog'
import { NoteField } from './note-field'
import { PesosField } from './pesos-field'
import { useOrderAction } from './use-order-action'
import { WhoIsTold } from './who-is-told'

type PaymentProps = OrderProps & { payment: StaffPayment }

/** For a dialog that leaves with its flag, once the order shows that someone else has seen to it. */
function useTellIfAnswered(): (failure: unknown) => void {
  const t = useT()
  return (failure) => {
    if (failure instanceof ApiError && failure.code === 'not_allowed')
      toast({ tone: 'danger', title: t('staffOrder.answered') })
  }
}

function AcceptDialog({ order, payment, onClose }: ActionProps & PaymentProps): ReactElement {
  const t = useT()
  const reported = payment.doubt?.amount
  const [pesos, setPesos] = useState(reported ? toPesos(reported) : '')
  const form = useOrderAction(order, 'accept-payment', {
    extra: () => ({ payment: payment.id, amount: parsePesos(pesos) }),
    onFailure: useTellIfAnswered(),
    onDone: onClose,
  })
  return (
    <ActionDialog action="accept-payment" form={form} onClose={onClose}>
      <PesosField
        label={t('staffOrder.pay.amount', { currency: order.currency })}
        hint={t('staffOrder.accept-payment.hint')}
        error={form.errors.amount}
        value={pesos}
        onType={setPesos}
      />
      <NoteField error={form.errors.note} optional />
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

function OutcomeDialog({ order, payment, onClose }: ActionProps & PaymentProps): ReactElement {
  const t = useT()
  const [outcome, setOutcome] = useState<DisputeOutcome>()
  const [pesos, setPesos] = useState(toPesos(payment.disputeAmount ?? payment.amount))
  const form = useOrderAction(order, 'dispute', {
    extra: () => ({
      payment: payment.id,
      ...(outcome === 'lost' && { amount: parsePesos(pesos) }),
    }),
    onDone: onClose,
  })
  return (
    <ActionDialog action="dispute" form={form} onClose={onClose}>
      <p>{t('staffOrder.dispute.hint')}</p>
      <Stack role="radiogroup" aria-label={t('staffOrder.dispute')} gap="2">
        {DISPUTE_OUTCOMES.map((each) => (
          <RadioCard
            key={each}
            name="outcome"
            value={each}
            label={t(`staffOrder.dispute.${each}`)}
            onChange={() => setOutcome(each)}
          />
        ))}
        {form.errors.outcome && <FieldError>{form.errors.outcome}</FieldError>}
      </Stack>
      {outcome === 'lost' && (
        <PesosField
          label={t('staffOrder.dispute.amount', { currency: order.currency })}
          hint={t('staffOrder.dispute.amountHint')}
          error={form.errors.amount}
          value={pesos}
          onType={setPesos}
        />
      )}
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}

export function OutcomeButton({ order, payment }: PaymentProps): ReactElement | null {
  const t = useT()
  if (!can(use(PersonContext), 'refunds') || !payment.dispute) return null
  return (
    <DialogButton
      variant="link"
      size="sm"
      dialog={(onClose) => <OutcomeDialog {...{ order, payment, onClose }} />}
    >
      {t(payment.dispute === 'open' ? 'staffOrder.dispute' : 'staffOrder.dispute.correct')}
    </DialogButton>
  )
}

type TwinProps = OrderProps & { refund: StaffRefund }
const TWIN_ANSWERS = ['twinSame', 'twinApart'] as const

function TwinDialog(
  props: ActionProps & TwinProps & { action: (typeof TWIN_ANSWERS)[number] },
): ReactElement {
  const { order, refund, action, onClose } = props
  const t = useT()
  const form = useOrderAction(order, action, {
    route: 'twin-refund',
    extra: () => ({ refund: refund.id, isSame: action === 'twinSame' }),
    onFailure: useTellIfAnswered(),
    onDone: onClose,
  })
  return (
    <ActionDialog {...{ action, form, onClose }}>
      <p>{t(`staffOrder.${action}.hint`)}</p>
      <NoteField error={form.errors.note} optional />
    </ActionDialog>
  )
}

function TwinFlag({ order, refund }: TwinProps): ReactElement {
  const t = useT()
  const amount = useMoney(order.currency)(refund.amount)
  return (
    <Alert tone="danger" title={t('staffOrder.twin', { amount })}>
      <p>{t('staffOrder.twin.hint')}</p>
      {can(use(PersonContext), 'refunds') && (
        <Flex wrap="wrap" gap="2" mt="3">
          {TWIN_ANSWERS.map((action) => (
            <DialogButton
              key={action}
              size="sm"
              dialog={(onClose) => <TwinDialog {...{ order, refund, action, onClose }} />}
            >
              {t(`staffOrder.${action}`)}
            </DialogButton>
          ))}
        </Flex>
      )}
    </Alert>
  )
}

function DoubtFlag({ order, payment }: PaymentProps): ReactElement | null {
  const t = useT()
  const money = useMoney(order.currency)
  const isAdmin = can(use(PersonContext), 'refunds')
  const { doubt, reference, state, amount } = payment
  if (!doubt) return null
  const reported =
    doubt.kind === 'amount' && doubt.amount !== null ? money(doubt.amount) : doubt.reported
  return (
    <Alert
      tone="danger"
      overflowWrap="anywhere"
      title={t(`staffOrder.doubt.${doubt.kind}`, { reported, amount: money(amount) })}
    >
      <p>
        {t(state === 'paid' ? 'staffOrder.doubt.paidHint' : 'staffOrder.doubt.hint', {
          reference: reference ?? '',
        })}
      </p>
      {state !== 'paid' && isAdmin && (
        <DialogButton
          size="sm"
          mt="3"
          dialog={(onClose) => <AcceptDialog {...{ order, payment, onClose }} />}
        >
          {t('staffOrder.accept-payment')}
        </DialogButton>
      )}
    </Alert>
  )
}

function PaymentFlags({ order, payment }: PaymentProps): ReactElement {
  const t = useT()
  const amount = useMoney(order.currency)(payment.disputeAmount ?? payment.amount)
  return (
    <>
      {payment.dispute === 'open' && (
        <Alert tone="danger" title={t('staffOrder.disputed')}>
          <p>{`${t(`payment.${payment.method}`)} · ${amount}`}</p>
          <p>{t('staffOrder.disputedHint')}</p>
          <OutcomeButton {...{ order, payment }} />
        </Alert>
      )}
      <DoubtFlag {...{ order, payment }} />
    </>
  )
}

/** What a provider has said of the order's money that a person must look at. */
export function PaymentDoubts({ order }: OrderProps): ReactElement {
  return (
    <>
      {order.payments.map((payment) => (
        <PaymentFlags key={payment.id} {...{ order, payment }} />
      ))}
      {order.refunds.map(
        (refund) => refund.twin && <TwinFlag key={refund.id} {...{ order, refund }} />,
      )}
    </>
  )
}
