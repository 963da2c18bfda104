import { Flex, Grid, Stack } from '@chakra-ui/react'
import type { CustomerView } from '@vitrina/shared/people/customer-views'
import { useState, type ComponentType, type ReactElement } from 'react'
import { BackLink } from '~/admin/ui/back-link'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted, Panel } from '~/admin/ui/panel'
import { Waiting } from '~/admin/ui/waiting'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { UserIcon } from '~/ui/icons'
import { AddressPanel } from './address-panel'
import { CustomerForm } from './customer-form'
import { CustomerSummary } from './customer-summary'
import { EraseDialog } from './erase-dialog'
import { IdentityPanel } from './identity-panel'
import { MarketingPanel } from './marketing-panel'
import { customerApiPath, useCustomer, type CustomerProps } from './use-customer'

function PrivacyPanel({ customer }: CustomerProps): ReactElement {
  const t = useT()
  const [isErasing, setErasing] = useState(false)
  return (
    <Panel title={t('customers.privacy')}>
      <Muted>{t('customers.privacyHint')}</Muted>
      <Flex wrap="wrap" gap="2">
        <ButtonAnchor href={`${customerApiPath(customer.id)}/data`} download variant="outline">
          {t('customers.export')}
        </ButtonAnchor>
        <Button variant="ghost" color="danger" onClick={() => setErasing(true)}>
          {t('customers.erase')}
        </Button>
      </Flex>
      {isErasing && <EraseDialog customer={customer} onClose={() => setErasing(false)} />}
    </Panel>
  )
}

type CustomerScreenProps = { id: string; Orders: ComponentType<{ customer: CustomerView }> }

export function CustomerScreen({ id, Orders }: CustomerScreenProps): ReactElement {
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
        <ListFailure title={t('customers.loadOneFailed')} error={error} onRetry={mutate} />
      )}
      {!customer && !error && <Waiting />}
      {customer && (
        <Stack gap="6">
          <CustomerSummary customer={customer} />
          <Orders customer={customer} />
          <Grid
            templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' }}
            alignItems="start"
            gap="4"
          >
            <Stack gap="4">
              <CustomerForm customer={customer} />
              <AddressPanel customer={customer} />
            </Stack>
            <Stack gap="4">
              <IdentityPanel customer={customer} />
              <MarketingPanel customer={customer} />
              <PrivacyPanel customer={customer} />
            </Stack>
          </Grid>
        </Stack>
      )}
    </>
  )
}
