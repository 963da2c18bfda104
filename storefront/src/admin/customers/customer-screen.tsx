import { Grid, Stack } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { EmptyState } from '~/ui/empty-state'
import { UserIcon } from '~/ui/icons'
import { BackLink } from '../ui/back-link'
import { ListFailure } from '../ui/list-failure'
import { Waiting } from '../ui/waiting'
import { CustomerForm } from './customer-form'
import { CustomerOrders } from './customer-orders'
import { CustomerSummary } from './customer-summary'
import { PrivacyPanel } from './privacy-panel'
import { useCustomer } from './use-customer'

export function CustomerScreen({ id }: { id: string }): ReactElement {
  const t = useT()
  const { data, error, mutate } = useCustomer(id)
  const isMissing = error?.code === 'not_found'
  const customer = isMissing ? undefined : data
  return (
    <>
      <PageMeta title={customer?.name ?? t('customers.title')} noIndex />
      <BackLink to="/admin/customers">{t('customers.title')}</BackLink>
      {isMissing && (
        <EmptyState
          headingAs="h1"
          icon={<UserIcon size={32} />}
          title={t('customers.missing')}
          description={t('customers.missingHint')}
        />
      )}
      {error && !isMissing && (
        <ListFailure
          title={t('customers.loadOneFailed')}
          error={error}
          action={t('common.retry')}
          onRetry={mutate}
        />
      )}
      {!customer && !error && <Waiting />}
      {customer && (
        <Stack gap="6">
          <CustomerSummary customer={customer} />
          <CustomerOrders customer={customer} />
          <Grid
            templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' }}
            alignItems="start"
            gap="4"
          >
            <CustomerForm customer={customer} />
            <PrivacyPanel customer={customer} />
          </Grid>
        </Stack>
      )}
    </>
  )
}
