import { Flex } from '@chakra-ui/react'
import { INVOICE_USES, TAX_REGIMES } from '@vitrina/shared/sales/invoice-terms'
import { useState, type ReactElement } from 'react'
import { Facts, Muted, Panel } from '~/admin/ui/panel'
import { FileField } from '~/forms/file-field'
import { useLongDate } from '~/lib/use-long-date'
import { useT } from '~/lib/use-t'
import { InvoiceDownloads } from '~/shop/sales/orders/order-invoice'
import { Alert } from '~/ui/alert'
import { DialogButton } from '~/ui/dialog-button'
import { orderApiPath, type OrderProps } from '../orders/use-order'
import { ActionDialog, type ActionProps } from './action-dialog'
import { InvoiceDataDialog } from './correction-dialogs'
import { EditButton } from './edit-button'
import { useOrderAction } from './use-order-action'
import { WhoIsTold } from './who-is-told'

const KINDS = ['pdf', 'xml'] as const

function InvoicedDialog({ order, onClose }: ActionProps): ReactElement {
  const t = useT()
  const [files, setFiles] = useState<Partial<Record<(typeof KINDS)[number], File>>>({})
  const form = useOrderAction(order, 'invoiced', {
    before: async (api) => {
      for (const kind of KINDS) {
        const path = `${orderApiPath(order.number)}/invoice/${kind}`
        if (files[kind]) await api(path, { method: 'PUT', body: files[kind] })
      }
    },
    extra: (_typed, { invoice }) => ({ seenInvoice: invoice }),
    fields: /^(pdf|xml)$/,
    onDone: onClose,
  })
  return (
    <ActionDialog action="invoiced" form={form} onClose={onClose}>
      <p>{t('staffOrder.invoiced.hint')}</p>
      <Muted>{[order.invoice?.name, order.invoice?.rfc].join(' · ')}</Muted>
      {KINDS.map((kind) => (
        <FileField
          key={kind}
          label={t(`staffOrder.invoiced.${kind}`)}
          accept={`.${kind}`}
          file={files[kind]}
          error={form.errors[kind]}
          onChange={(file) => setFiles({ ...files, [kind]: file })}
        />
      ))}
      <WhoIsTold order={order} />
    </ActionDialog>
  )
}

export function InvoicePanel({ order }: OrderProps): ReactElement | null {
  const t = useT()
  const longDate = useLongDate()
  const { invoice, invoicedAt, changes } = order
  const edit = <EditButton order={order} action="invoiceData" dialog={InvoiceDataDialog} />
  if (!invoice)
    return order.may.askInvoice ? <Panel title={t('order.invoice.heading')}>{edit}</Panel> : null

  return (
    <Panel title={t(invoicedAt ? 'order.invoice.heading' : 'staffOrder.invoice')}>
      <Facts
        rows={[
          [t('staffOrder.invoice.rfc'), invoice.rfc],
          [t('staffOrder.invoice.name'), invoice.name],
          [t('staffOrder.invoice.postalCode'), invoice.postalCode],
          [t('staffOrder.invoice.regime'), `${invoice.regime} · ${TAX_REGIMES[invoice.regime]}`],
          [t('staffOrder.invoice.use'), `${invoice.use} · ${INVOICE_USES[invoice.use]}`],
        ]}
      />
      {invoicedAt && <Muted>{t('order.invoice.issued', { date: longDate(invoicedAt) })}</Muted>}
      {invoicedAt && changes.some(({ at }) => at > invoicedAt) && (
        <Alert tone="warning">{t('staffOrder.invoiced.outdated')}</Alert>
      )}
      <Flex wrap="wrap" gap="2">
        <InvoiceDownloads files={order.files} />
        <DialogButton size="sm" dialog={(onClose) => <InvoicedDialog {...{ order, onClose }} />}>
          {t(invoicedAt ? 'staffOrder.invoiced.again' : 'staffOrder.invoiced')}
        </DialogButton>
      </Flex>
      {order.status !== 'cancelled' && edit}
    </Panel>
  )
}
