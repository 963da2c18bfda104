import { chakra, Flex } from '@chakra-ui/react'
import type { CustomerRow } from '@vitrina/shared/people/customer-views'
import { displayPhone } from '@vitrina/shared/people/phone-links'
import type { ReactElement } from 'react'
import { DataTable, type Column } from '~/admin/ui/data-table'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { TextLink } from '~/ui/text-link'
import { useDay } from './use-day'

const CARD = {
  position: 'relative',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gridTemplateAreas: '"customer spent" "contact contact" "orders last"',
}
const QUIET = { color: 'fg.muted', fontSize: 'xs' }
const WHOLE_CARD = { _after: { content: '""', position: 'absolute', inset: '0' } }

export function CustomerTable({ rows }: { rows: CustomerRow[] | undefined }): ReactElement {
  const t = useT()
  const money = useMoney()
  const day = useDay()

  const columns: Column<CustomerRow>[] = [
    {
      key: 'customer',
      header: t('customers.customer'),
      cell: ({ id, name }) => (
        <TextLink
          to={`/admin/customers/${id}`}
          variant="quiet"
          fontWeight="semibold"
          overflowWrap="anywhere"
          mdDown={WHOLE_CARD}
        >
          {name}
        </TextLink>
      ),
    },
    {
      key: 'contact',
      header: t('customers.contact'),
      cell: ({ email, phone }) => (
        <Flex direction="column" justify="center" minH={{ md: '10' }} overflowWrap="anywhere">
          {email && <p>{email}</p>}
          {phone && <chakra.p color="fg.muted">{displayPhone(phone)}</chakra.p>}
          {!email && !phone && <chakra.p color="fg.muted">{t('customers.noContact')}</chakra.p>}
        </Flex>
      ),
    },
    {
      key: 'orders',
      header: t('customers.orders'),
      align: 'end',
      inCard: { ...QUIET, textAlign: 'start' },
      cell: ({ orders }) => (
        <>
          <chakra.span hideBelow="md">{orders}</chakra.span>
          <chakra.span hideFrom="md">{t('orders.count', { count: orders })}</chakra.span>
        </>
      ),
    },
    {
      key: 'spent',
      header: t('customers.spent'),
      align: 'end',
      cell: ({ spent }) => <chakra.span fontWeight="medium">{money(spent)}</chakra.span>,
    },
    {
      key: 'last',
      header: t('customers.lastOrder'),
      align: 'end',
      inCard: QUIET,
      cell: ({ lastOrderAt }) => (lastOrderAt ? day(lastOrderAt) : t('customers.never')),
    },
  ]

  return (
    <DataTable
      label={t('customers.title')}
      columns={columns}
      rows={rows}
      keyOf={({ id }) => id}
      card={CARD}
    />
  )
}
