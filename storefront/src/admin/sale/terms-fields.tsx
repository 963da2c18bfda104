import { TENDERS } from '@vitrina/shared/counter/tenders'
import { needsAddress } from '@vitrina/shared/orders/delivery'
import type { ReactElement } from 'react'
import { AddressFields } from '~/features/checkout/address-fields'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Muted } from '../ui/panel'
import { Segments } from './segments'
import { deliveryOf, withPaid, type Terms } from './terms'
import type { SaleForm } from './use-sale-form'

export function TermsFields({ form }: { form: SaleForm }): ReactElement {
  const t = useT()
  const { terms, choose } = form
  const shipments =
    useSite()
      ?.deliveries.map(({ method }) => method)
      .filter(needsAddress) ?? []
  return (
    <>
      <Segments
        legend={t('sale.tender')}
        choices={TENDERS.map((value) => ({ value, label: t(`tender.${value}`) }))}
        value={terms.tender}
        onChange={(tender) => choose({ terms: { ...terms, tender } })}
      />
      <Segments
        legend={t('sale.isPaid')}
        choices={[
          { value: true, label: t('sale.paid') },
          { value: false, label: t('sale.unpaid') },
        ]}
        value={terms.paid}
        onChange={(paid) => choose({ terms: withPaid(terms, paid) })}
      />
      {!terms.paid && <Muted mt="-2">{t('sale.unpaidHint')}</Muted>}
      <Segments<Terms['handover']>
        legend={t('sale.handover')}
        choices={[
          { value: 'now', label: t('sale.handover.now'), disabled: !terms.paid },
          { value: 'pickup', label: t('sale.handover.later') },
          ...shipments.map((value) => ({ value, label: t(`delivery.${value}`) })),
        ]}
        value={terms.handover}
        onChange={(handover) => choose({ terms: { ...terms, handover } })}
      />
      {needsAddress(deliveryOf(terms)) && <AddressFields field={form.field} />}
    </>
  )
}
