import { chakra, Grid } from '@chakra-ui/react'
import { TENDERS } from '@vitrina/shared/sales/tenders'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Checkbox } from '~/ui/choice'
import { TextField } from '~/ui/text-field'
import type { TypedPayment } from './split-payment'
import type { CounterForm } from './use-counter-form'

const AMOUNT = { inputMode: 'decimal', autoComplete: 'off' } as const

/** How the money that is taken now is split, and the change for its cash. */
export function TakingFields({ form }: { form: CounterForm }): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const { terms, payment, typedPayment } = form
  const { parts, received } = typedPayment
  const type = (changes: Partial<TypedPayment>): void =>
    form.choose({ typedPayment: { ...typedPayment, ...changes } })
  if (form.money.collected === 0) return null

  return (
    <>
      {terms.paid && (
        <chakra.div my="-2">
          <Checkbox
            label={t('counter.split')}
            checked={Boolean(parts)}
            onChange={({ target }) => type({ parts: target.checked ? {} : null })}
          />
        </chakra.div>
      )}
      {terms.paid && parts && (
        <Grid templateColumns="repeat(2, minmax(0, 1fr))" alignItems="start" gap="3">
          {TENDERS.filter((tender) => tender !== terms.tender).map((tender) => (
            <TextField
              key={tender}
              label={t('counter.split.part', { tender })}
              error={payment.problem === tender ? t('counter.problem.part') : undefined}
              value={parts[tender] ?? ''}
              onChange={({ target }) => type({ parts: { ...parts, [tender]: target.value } })}
              {...AMOUNT}
            />
          ))}
          <chakra.p role="status" gridColumn="span 2" fontWeight="medium">
            {t('counter.split.rest', {
              tender: terms.tender,
              amount: money(Math.max(0, payment.rest)),
            })}
          </chakra.p>
        </Grid>
      )}
      {payment.cash > 0 && (
        <Grid templateColumns="repeat(2, minmax(0, 1fr))" alignItems="start" gap="3">
          <TextField
            label={t('counter.cashReceived')}
            placeholder={money(payment.cash)}
            error={payment.problem === 'received' ? t('counter.problem.cash') : undefined}
            value={received}
            onChange={({ target }) => type({ received: target.value })}
            {...AMOUNT}
          />
          <chakra.p role="status" mt="9" fontSize="md" fontWeight="semibold">
            {payment.change > 0 && t('counter.change', { amount: money(payment.change) })}
          </chakra.p>
        </Grid>
      )}
    </>
  )
}
