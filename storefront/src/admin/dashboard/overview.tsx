import { Grid, Stack } from '@chakra-ui/react'
import type { DashboardView } from '@vitrina/shared/dashboard/dashboard-view'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'
import { BackupWarnings } from '../settings/backup-status'
import { ListFailure } from '../ui/list-failure'
import { AttentionList } from './attention-list'
import { BackupCard } from './backup-card'
import { DemoNotice } from './demo-notice'
import { FigureCards } from './figure-cards'
import { PeriodPicker } from './period-picker'
import { PopularProducts } from './popular-products'
import { RecentOrders } from './recent-orders'
import { SalesChart } from './sales-chart'
import { SetupChecklist } from './setup-checklist'
import { usePeriod } from './use-period'

const REFRESH_MS = 30_000

export function Overview(): ReactElement {
  const t = useT()
  const locale = useLocale()
  const choice = usePeriod()
  const {
    data: view,
    error,
    isLoading,
    mutate,
  } = useSWR<DashboardView, ApiError>(
    withQuery('/api/staff/dashboard', { ...choice.period, locale }),
    { keepPreviousData: true, refreshInterval: REFRESH_MS },
  )
  const checklist = view?.setup && <SetupChecklist done={view.setup.done} />
  // With the demo there are figures to see first. Without it, setting up is the day's work.
  const hasDemo = view?.setup?.hasDemo

  return (
    <>
      <PageMeta title={t('screen.dashboard')} noIndex />
      <PageHeading title={t('screen.dashboard')} mb="6">
        <ButtonLink to="/admin/sale">
          <PlusIcon />
          {t('dashboard.newSale')}
        </ButtonLink>
      </PageHeading>
      {error && (
        <ListFailure
          title={t('dashboard.loadFailed')}
          error={error}
          action={t('dashboard.retry')}
          onRetry={mutate}
        />
      )}
      <Stack gap="4" aria-busy={isLoading}>
        {!view &&
          !error &&
          ['28', '40', '72'].map((height) => (
            <Skeleton key={height} h={height} borderRadius="lg" />
          ))}
        {view && (
          <>
            {view.backups && <BackupWarnings status={view.backups} />}
            {!hasDemo && checklist}
            <AttentionList counts={view.attention} />
            <PeriodPicker {...choice} />
            <FigureCards view={view} />
            {hasDemo && <DemoNotice />}
            <SalesChart {...view.chart} />
            <Grid templateColumns={{ lg: '1fr 1fr' }} gap="4">
              <RecentOrders orders={view.recentOrders} />
              <PopularProducts view={view} />
            </Grid>
            {hasDemo && checklist}
            {view.backups && <BackupCard status={view.backups} />}
          </>
        )}
      </Stack>
    </>
  )
}
