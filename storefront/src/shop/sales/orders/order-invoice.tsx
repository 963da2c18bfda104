import { chakra, Flex } from '@chakra-ui/react'
import { INVOICE_HASH, INVOICE_USES, TAX_REGIMES } from '@vitrina/shared/sales/invoice-terms'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import { useState, type ReactElement } from 'react'
import { get } from 'react-hook-form'
import { FormDialog } from '~/forms/form-dialog'
import { InvoiceFields } from '~/forms/invoice-fields'
import { useApiForm } from '~/forms/use-api-form'
import { useHydrated } from '~/lib/use-hydrated'
import { useLongDate } from '~/lib/use-long-date'
import { useT } from '~/lib/use-t'
import { ButtonAnchor } from '~/ui/button'
import { DialogButton } from '~/ui/dialog-button'
import { useOrderRequests } from './order-requests'

type OrderProps = { order: OrderView }

function InvoiceDialog({ order, onClose }: OrderProps & { onClose: () => void }): ReactElement {
  const t = useT()
  const request = useOrderRequests()
  const { field, values, isBusy, failure, onSubmit } = useApiForm(async (api, typed) => {
    await request(api, 'invoice', typed)
    onClose()
  })
  return (
    <FormDialog
      title={t('order.invoice.ask')}
      action={t('order.invoice.submit')}
      hasWork={!order.invoice && Boolean(values.watch('invoice.rfc'))}
      {...{ isBusy, failure, onSubmit, onClose }}
    >
      <InvoiceFields field={(name) => field(name, get(order, name))} />
    </FormDialog>
  )
}

export function InvoiceDownloads({ files }: Pick<OrderView, 'files'>): ReactElement[] {
  const t = useT()
  return files.flatMap(({ id, kind, url }) =>
    kind === 'receipt' ? (
      []
    ) : (
      <ButtonAnchor key={id} href={url} variant="outline" size="sm" download>
        {t(`order.invoice.${kind}`)}
      </ButtonAnchor>
    ),
  )
}

/** The request, the way to make or correct it, and the files once it is issued. */
export function OrderInvoice({ order }: OrderProps): ReactElement {
  const t = useT()
  const longDate = useLongDate()
  const { invoice, invoicedAt, files, may } = order
  const [isDismissed, setDismissed] = useState(false)
  const cameToAsk = useHydrated() && location.hash === INVOICE_HASH && !isDismissed
  return (
    <>
      {invoice && (
        <chakra.div mb="3">
          <p>{invoice.name}</p>
          <p>{`${invoice.rfc} · ${invoice.postalCode}`}</p>
          <p lang="es">{`${invoice.regime} · ${TAX_REGIMES[invoice.regime]}`}</p>
          <p lang="es">{`${invoice.use} · ${INVOICE_USES[invoice.use]}`}</p>
          <chakra.p mt="2" color="fg.muted">
            {invoicedAt
              ? t('order.invoice.issued', { date: longDate(invoicedAt) })
              : t('order.invoice.help')}
          </chakra.p>
        </chakra.div>
      )}
      <Flex wrap="wrap" gap="2" whiteSpace="normal">
        <InvoiceDownloads files={files} />
        {may.askInvoice && (
          <DialogButton size="sm" dialog={(onClose) => <InvoiceDialog {...{ order, onClose }} />}>
            {t(invoice ? 'order.invoice.correct' : 'order.invoice.ask')}
          </DialogButton>
        )}
      </Flex>
      {cameToAsk && may.askInvoice && !invoice && (
        <InvoiceDialog order={order} onClose={() => setDismissed(true)} />
      )}
    </>
  )
}
