import { chakra, Flex } from '@chakra-ui/react'
import { adminOrderPath } from '@vitrina/shared/platform/admin-paths'
import {
  isFree,
  shownMethod,
  shownPaymentStatus,
  shownStatus,
} from '@vitrina/shared/sales/shown-order'
import type { StaffOrderRow } from '@vitrina/shared/sales/staff-views'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { useMoment } from '~/lib/use-moment'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { ButtonAnchor, ButtonLink } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { AlertIcon } from '~/ui/icons'
import { EyeIcon } from '~/ui/more-icons'
import { Price } from '~/ui/price'
import { TextLink } from '~/ui/text-link'
import { PaymentBadge, StatusBadge } from './state-badges'

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"number total" "customer customer" "status payment" "date actions"',
  rowGap: '2',
}

const Detail = chakra('p', { base: { mt: '0.5', color: 'fg.muted', fontSize: 'xs' } })

const pathOf = (order: StaffOrderRow): string => adminOrderPath(order.number)

function PaymentDetail({ order }: { order: StaffOrderRow }): ReactElement {
  const t = useT()
  const intl = useIntl()
  const money = useMoney(order.currency)
  const { rest } = order
  if (!rest) return <Detail>{t(shownMethod(order))}</Detail>
  const date = intl.formatDate(rest.payBy, { day: 'numeric', month: 'short' })
  return <Detail>{t('orders.rest', { amount: money(rest.due), date })}</Detail>
}

type OrderTableProps = {
  rows: StaffOrderRow[] | undefined
  selection?: { numbers: number[]; toggle: (number: number) => void }
}

export function OrderTable({ rows, selection }: OrderTableProps): ReactElement {
  const t = useT()
  const moment = useMoment()

  const columns: Column<StaffOrderRow>[] = [
    {
      key: 'number',
      header: t('orders.number'),
      cell: (order) => (
        <Flex
          align="center"
          wrap={order.flagged || order.hasReceipt ? 'wrap' : undefined}
          columnGap="2"
        >
          {selection && (
            <Checkbox
              aria-label={t('batch.selectOne', { number: String(order.number) })}
              label=""
              checked={selection.numbers.includes(order.number)}
              onChange={() => selection.toggle(order.number)}
            />
          )}
          <TextLink to={pathOf(order)} variant="quiet" fontWeight="semibold">
            {`#${order.number}`}
          </TextLink>
          {order.flagged && (
            <Badge tone="accent">
              <AlertIcon size={14} />
              {t(order.isOverdue ? 'orders.overdue' : 'orders.flagged')}
            </Badge>
          )}
          {order.hasReceipt && <Badge tone="warning">{t('orders.hasReceipt')}</Badge>}
        </Flex>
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
      cell: ({ placedAt, channel }) => (
        <>
          {moment(placedAt)}
          {channel !== 'shop' && <Detail>{t(`channel.${channel}`)}</Detail>}
        </>
      ),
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
      cell: (order) => (
        <>
          <StatusBadge status={shownStatus(order)} />
          <Detail>{order.deliveryName}</Detail>
        </>
      ),
    },
    {
      key: 'payment',
      header: t('orders.payment'),
      inCard: { textAlign: 'end' },
      cell: (order) => (
        <>
          <PaymentBadge status={shownPaymentStatus(order)} />
          {!isFree(order) && <PaymentDetail order={order} />}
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
            <ButtonLink
              to={pathOf(order)}
              variant="outline"
              size="sm"
              aria-label={t('orders.openOne', { number: order.number })}
            >
              {t('orders.open')}
            </ButtonLink>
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
