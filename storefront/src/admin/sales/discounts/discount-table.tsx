import { chakra } from '@chakra-ui/react'
import type { StaffDiscount } from '@vitrina/shared/sales/discount'
import type { ReactElement } from 'react'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { useT } from '~/lib/use-t'
import { DiscountActions, type DiscountHandlers } from './discount-actions'
import { Days, Offer, State, Uses } from './discount-cells'

const Code = chakra('span', {
  base: { fontWeight: 'semibold', letterSpacing: '0.04em', overflowWrap: 'anywhere' },
})

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"code state" "offer offer" "days uses" "actions actions"',
}

export function DiscountTable({
  rows,
  ...handlers
}: DiscountHandlers & { rows?: StaffDiscount[] }): ReactElement {
  const t = useT()
  const columns: Column<StaffDiscount>[] = [
    {
      key: 'code',
      header: t('discounts.code'),
      cell: ({ code }) => <Code>{code}</Code>,
      inCard: { fontSize: 'md' },
    },
    { key: 'offer', header: t('discounts.column.offer'), cell: (row) => <Offer discount={row} /> },
    {
      key: 'days',
      header: t('discounts.column.days'),
      cell: (row) => <Days discount={row} />,
      inCard: { color: 'fg.muted' },
    },
    {
      key: 'uses',
      header: t('discounts.column.uses'),
      cell: (row) => <Uses discount={row} />,
      inCard: { color: 'fg.muted', textAlign: 'end' },
    },
    {
      key: 'state',
      header: t('discounts.column.state'),
      cell: (row) => <State discount={row} />,
      inCard: { textAlign: 'end' },
    },
    {
      key: 'actions',
      header: t('discounts.column.actions'),
      align: 'end',
      cell: (row) => <DiscountActions discount={row} {...handlers} />,
      inCard: { mt: '1' },
    },
  ]
  return (
    <DataTable
      label={t('screen.discounts')}
      columns={columns}
      rows={rows}
      keyOf={({ id }) => id}
      card={CARD}
    />
  )
}
