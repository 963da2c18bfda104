import { chakra, Flex } from '@chakra-ui/react'
import type { StaffOrderRow } from '@vitrina/shared/orders/staff-views'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { ButtonAnchor } from '~/ui/button'
import { Price } from '~/ui/price'
import { TextAnchor } from '~/ui/text-link'
import { DataTable, type Column } from '../ui/data-table'
import { EyeIcon } from '../ui/icons'

const TONES = {
  processing: 'info',
  shipped: 'neutral',
  delivered: 'success',
  cancelled: 'danger',
  awaiting: 'warning',
  paid: 'success',
  'partly-refunded': 'neutral',
  refunded: 'neutral',
  failed: 'danger',
  expired: 'danger',
} as const

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"number total" "customer customer" "status payment" "date actions"',
  rowGap: '2',
}

const Detail = chakra('p', { base: { mt: '0.5', color: 'fg.muted', fontSize: 'xs' } })

const cmsPath = (order: StaffOrderRow): string => `/cms/collections/orders/${order.documentId}`

export function OrderTable({ rows }: { rows: StaffOrderRow[] | undefined }): ReactElement {
  const t = useT()
  const intl = useIntl()
  const timeZone = useSite()?.timeZone

  const columns: Column<StaffOrderRow>[] = [
    {
      key: 'number',
      header: t('orders.number'),
      cell: (order) => (
        <TextAnchor href={cmsPath(order)} variant="quiet" fontWeight="semibold">
          {`#${order.number}`}
        </TextAnchor>
      ),
    },
    {
      key: 'customer',
      header: t('orders.customer'),
      cell: ({ customer }) => (
        <chakra.div overflowWrap="anywhere">
          {customer.name}
          <Detail>{customer.email}</Detail>
        </chakra.div>
      ),
    },
    {
      key: 'date',
      header: t('orders.date'),
      inCard: { color: 'fg.muted' },
      cell: ({ placedAt }) =>
        intl.formatDate(placedAt, { dateStyle: 'medium', timeStyle: 'short', timeZone }),
    },
    {
      key: 'total',
      header: t('orders.total'),
      align: 'end',
      cell: ({ total, currency }) => (
        <Price amount={total} currency={currency} fontWeight="medium" />
      ),
    },
    {
      key: 'status',
      header: t('orders.status'),
      cell: ({ status, delivery }) => (
        <>
          <Badge tone={TONES[status]}>{t(`orderStatus.${status}`)}</Badge>
          <Detail>{t(`delivery.${delivery}`)}</Detail>
        </>
      ),
    },
    {
      key: 'payment',
      header: t('orders.payment'),
      inCard: { textAlign: 'end' },
      cell: ({ paymentStatus, payment }) => (
        <>
          <Badge tone={TONES[paymentStatus]}>{t(`paymentStatus.${paymentStatus}`)}</Badge>
          <Detail>{t(`payment.${payment}`)}</Detail>
        </>
      ),
    },
    {
      key: 'actions',
      header: t('admin.actions'),
      align: 'end',
      cell: (order) => {
        const buyerPage = t('orders.buyerPage', { number: order.number })
        return (
          <Flex align="center" justify="flex-end" gap="1">
            <ButtonAnchor
              href={`/orders/${order.token}`}
              variant="ghost"
              size="icon"
              aria-label={buyerPage}
              title={buyerPage}
            >
              <EyeIcon />
            </ButtonAnchor>
            <ButtonAnchor
              href={cmsPath(order)}
              variant="outline"
              size="sm"
              aria-label={t('orders.openOne', { number: order.number })}
            >
              {t('orders.open')}
            </ButtonAnchor>
          </Flex>
        )
      },
    },
  ]

  return (
    <DataTable
      label={t('orders.title')}
      columns={columns}
      rows={rows}
      keyOf={(order) => order.number}
      card={CARD}
    />
  )
}
