import { STAFF_CHANNELS } from '@vitrina/shared/sales/channels'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import type { ReactElement } from 'react'
import { KEEPS_SCANS } from '~/admin/catalog/scanning/use-scanner'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { AddressFields } from '~/forms/address-fields'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { GiftCardField } from '~/shop/sales/payments/gift-card-field'
import { TextField } from '~/ui/text-field'
import { TenderField } from '~/admin/ui/tender-field'
import { TakingFields } from './taking-fields'
import { deliveryOf, NOW, tendersFor, withPaid, type Terms } from './terms'
import type { CounterForm } from './use-counter-form'

const PAID_STATES = ['paid', 'deposit', 'unpaid'] as const

function LayawayFields({ form: { field } }: { form: CounterForm }): ReactElement {
  const t = useT()
  return (
    <>
      <TextField
        label={t('counter.deposit.amount')}
        inputMode="decimal"
        required
        {...field('deposit')}
      />
      <TextField
        type="date"
        label={t('staffOrder.pay.rest')}
        hint={t('staffOrder.pay.restHint')}
        optional
        {...field('payBy')}
      />
    </>
  )
}

function PaymentFields({ form }: { form: CounterForm }): ReactElement {
  const t = useT()
  const { terms, choose } = form
  const state = terms.paid ? 'paid' : terms.isLayaway ? 'deposit' : 'unpaid'
  return (
    <>
      <TenderField
        tenders={tendersFor(terms)}
        value={terms.tender}
        onChange={(tender) => choose({ terms: { ...terms, tender } })}
      />
      <RadioGrid
        legend={t('counter.isPaid')}
        choices={PAID_STATES.map((value) => ({ value, label: t(`counter.${value}`) }))}
        value={state}
        onChange={(next) =>
          choose({ terms: withPaid({ ...terms, isLayaway: next === 'deposit' }, next === 'paid') })
        }
      />
      {state === 'unpaid' && <Muted mt="-2">{t('counter.unpaidHint')}</Muted>}
      {state === 'deposit' && <LayawayFields form={form} />}
      <TakingFields form={form} />
    </>
  )
}

export function TermsFields({ form }: { form: CounterForm }): ReactElement {
  const t = useT()
  const { terms, choose } = form
  const shipments = useSite()?.deliveries.filter(({ method }) => needsAddress(method)) ?? []
  return (
    <>
      {form.isFree ? <Muted>{t('counter.free')}</Muted> : <PaymentFields form={form} />}
      {form.quote.priced && (
        <div {...KEEPS_SCANS}>
          <GiftCardField gift={form.gift} />
        </div>
      )}
      <RadioGrid<Terms['handover']>
        legend={t('counter.handover')}
        choices={[
          { value: NOW, label: t('counter.handover.now'), disabled: !terms.paid },
          { value: 'pickup', label: t('counter.handover.later') },
          ...shipments.map(({ method, name }) => ({ value: method, label: name })),
        ]}
        value={terms.handover}
        onChange={(handover) => choose({ terms: { ...terms, handover } })}
      />
      {needsAddress(deliveryOf(terms)) && <AddressFields form={form.address} />}
      <RadioGrid
        legend={t('origin.soldBy')}
        choices={STAFF_CHANNELS.map((value) => ({ value, label: t(`channel.${value}`) }))}
        value={terms.channel}
        onChange={(channel) => choose({ terms: { ...terms, channel } })}
      />
    </>
  )
}
