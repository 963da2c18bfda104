import { Flex, Grid, Stack } from '@chakra-ui/react'
import { CHANNELS } from '@vitrina/shared/sales/channels'
import { ORDER_NEEDS } from '@vitrina/shared/sales/order-needs'
import { ORDER_STATUSES, PAYMENT_STATUSES } from '@vitrina/shared/sales/order-states'
import { PAYMENT_METHODS } from '@vitrina/shared/sales/payment-methods'
import { statusChoice } from '@vitrina/shared/sales/shown-order'
import type { StaffOrderList } from '@vitrina/shared/sales/staff-views'
import { useId, useState, type ReactElement } from 'react'
import { SearchBox } from '~/admin/ui/search-box'
import type { List } from '~/admin/ui/use-list'
import { useT } from '~/lib/use-t'
import { Button, ButtonLink } from '~/ui/button'
import { Chips } from '~/ui/chips'
import { FilterIcon } from '~/ui/icons'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'

const SELECTS = [
  {
    name: 'status',
    label: 'orders.status',
    all: 'orders.allStatuses',
    options: ORDER_STATUSES.map((value) => [value, statusChoice(value)] as const),
  },
  {
    name: 'paymentStatus',
    label: 'orders.payment',
    all: 'orders.allPayments',
    options: PAYMENT_STATUSES.map((value) => [value, `paymentStatus.${value}`] as const),
  },
  {
    name: 'payment',
    label: 'staffOrder.method',
    all: 'orders.allMethods',
    options: PAYMENT_METHODS.map((value) => [value, `payment.${value}`] as const),
  },
  {
    name: 'channel',
    label: 'origin.channel',
    all: 'origin.allChannels',
    options: CHANNELS.map((value) => [value, `channel.${value}`] as const),
  },
] as const
const DAYS = ['from', 'to'] as const

export function OrderFilters({ list }: { list: List<StaffOrderList> }): ReactElement {
  const t = useT()
  const { query, filter } = list
  const panelId = useId()
  const [isOpen, setOpen] = useState(false)
  const count = [...SELECTS.map(({ name }) => name), ...DAYS].filter((name) => query[name]).length
  const isBackwards = query.from && query.to && query.to < query.from

  return (
    <Stack gap="3" mb="5">
      <Flex gap="2">
        <Grid flex="1" minW="0">
          <SearchBox
            label={t('orders.search')}
            value={query.q ?? ''}
            onSearch={(text) => filter('q', text)}
          />
        </Grid>
        <Button
          variant="outline"
          hideFrom="md"
          px="3"
          aria-expanded={isOpen}
          aria-controls={panelId}
          onClick={() => setOpen(!isOpen)}
        >
          <FilterIcon />
          {t('orders.filters', { count })}
        </Button>
      </Flex>
      <Grid
        id={panelId}
        display={{ base: isOpen ? 'grid' : 'none', md: 'grid' }}
        templateColumns={{
          base: 'repeat(2, minmax(0, 1fr))',
          md: 'repeat(3, minmax(0, 1fr))',
          xl: 'repeat(4, minmax(0, 1fr)) repeat(2, 10.5rem)',
        }}
        gap="3"
      >
        {SELECTS.map(({ name, label, all, options }) => (
          <SelectField
            key={name}
            label={t(label)}
            value={query[name] ?? ''}
            onChange={({ target }) => filter(name, target.value)}
          >
            <option value="">{t(all)}</option>
            {options.map(([value, text]) => (
              <option key={value} value={value}>
                {t(text)}
              </option>
            ))}
          </SelectField>
        ))}
        {DAYS.map((name) => (
          <TextField
            key={name}
            type="date"
            label={t(`orders.${name}`)}
            max="2999-12-31"
            error={name === 'to' && isBackwards ? t('orders.backwards') : undefined}
            value={query[name] ?? ''}
            onChange={({ target }) => filter(name, target.value)}
          />
        ))}
      </Grid>
      <Flex direction={{ base: 'column', md: 'row' }} justify="space-between" gap="1">
        <Chips
          label={t('orders.needs')}
          choices={[
            { value: '', label: t('orders.needs.all') },
            ...ORDER_NEEDS.map((value) => ({ value, label: t(`orders.needs.${value}`) })),
          ]}
          value={query.needs ?? ''}
          onChange={(needs) => filter('needs', needs)}
        />
        {count > 0 && (
          <ButtonLink
            to="/admin/orders"
            variant="ghost"
            size="sm"
            alignSelf={{ base: 'start', md: 'center' }}
          >
            {t('orders.clear')}
          </ButtonLink>
        )}
      </Flex>
    </Stack>
  )
}
