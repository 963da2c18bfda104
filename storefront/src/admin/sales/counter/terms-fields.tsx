import { STAFF_CHANNELS } from '@vitrina/shared/sales/channels'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import { TENDERS } from '@vitrina/shared/sales/tenders'
import type { ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { RadioGrid } from '~/admin/ui/radio-grid'
import { AddressFields } from '~/forms/address-fields'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { deliveryOf, NOW, withPaid, type Terms } from './terms'
import type { CounterForm } from './use-counter-form'

function PaymentFields({ form }: { form: CounterForm }): ReactElement {
  const t = useT()
  const { terms, choose } = form
  return (
    <>
      <RadioGrid
        legend={t('counter.tender')}
        choices={TENDERS.map((value) => ({ value, label: t(`tender.${value}`) }))}
        value={terms.tender}
        onChange={(tender) => choose({ terms: { ...terms, tender } })}
      />
      <RadioGrid
        legend={t('counter.isPaid')}
        choices={[
          { value: true, label: t('counter.paid') },
          { value: false, label: t('counter.unpaid') },
        ]}
        value={terms.paid}
        onChange={(paid) => choose({ terms: withPaid(terms, paid) })}
      />
      {!terms.paid && <Muted mt="-2">{t('counter.unpaidHint')}</Muted>}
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
