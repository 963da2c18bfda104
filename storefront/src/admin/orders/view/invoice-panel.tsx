import type { Invoice } from '@vitrina/shared/invoices/invoice-schema'
import { INVOICE_USES, TAX_REGIMES } from '@vitrina/shared/invoices/invoice-terms'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Facts, Panel } from '../../ui/panel'

export function InvoicePanel({ invoice }: { invoice: Invoice }): ReactElement {
  const t = useT()
  return (
    <Panel title={t('staffOrder.invoice')}>
      <Facts
        rows={[
          [t('staffOrder.invoice.rfc'), invoice.rfc],
          [t('staffOrder.invoice.name'), invoice.name],
          [t('staffOrder.invoice.postalCode'), invoice.postalCode],
          [t('staffOrder.invoice.regime'), `${invoice.regime} · ${TAX_REGIMES[invoice.regime]}`],
          [t('staffOrder.invoice.use'), `${invoice.use} · ${INVOICE_USES[invoice.use]}`],
        ]}
      />
    </Panel>
  )
}
