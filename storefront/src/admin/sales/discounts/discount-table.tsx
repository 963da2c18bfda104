import type { DiscountRow } from '@vitrina/shared/sales/staff-discounts'
import type { ReactElement } from 'react'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { DiscountActions, type DiscountHandlers } from './discount-actions'
import { Days, Offer, State, Title, Uses } from './discount-cells'

const CARD = {
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"code state" "offer offer" "days uses" "actions actions"',
}

export function DiscountTable({
  rows,
  ...handlers
}: DiscountHandlers & { rows?: DiscountRow[] }): ReactElement {
  const t = useT()
  const columns: Column<DiscountRow>[] = [
    {
      key: 'code',
      header: t('discounts.name'),
      cell: (row) => <Title discount={row} />,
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
      cell: (row) => (
        <>
          <Uses discount={row} />
          <Button
            variant="link"
            size="sm"
            px="0"
            my="-2"
            whiteSpace="nowrap"
            onClick={() => handlers.onOpen({ row, to: 'results' })}
          >
            {t('discounts.seeResults')}
          </Button>
        </>
      ),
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
