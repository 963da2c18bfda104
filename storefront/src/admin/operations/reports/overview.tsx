import { chakra, Grid, Stack } from '@chakra-ui/react'
import type { BackupStatus } from '@vitrina/shared/operations/backup-views'
import type { DashboardView } from '@vitrina/shared/operations/dashboard-view'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { live } from '~/admin/live/live'
import { BackupWarnings, LastBackup } from '~/admin/settings/backup-status'
import { ListFailure } from '~/admin/ui/list-failure'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { Picture } from '~/ui/picture'
import { Skeleton } from '~/ui/skeleton'
import { TextLink } from '~/ui/text-link'
import { AttentionList } from './attention-list'
import { Card, Nothing, RowLink } from './card'
import { DemoNotice } from './demo-notice'
import { FigureCards } from './figure-cards'
import { OriginCards } from './origin-cards'
import { PeriodPicker } from './period-picker'
import { RecentOrders } from './recent-orders'
import { SalesChart } from './sales-chart'
import { SetupChecklist } from './setup-checklist'
import { usePeriod } from './use-period'

function BackupCard({ status }: { status: BackupStatus }): ReactElement {
  const t = useT()
  const link = <TextLink to="/admin/settings?tab=backups">{t('backups.settings')}</TextLink>
  return (
    <Card title={t('backups.last')} aside={link}>
      <LastBackup status={status} />
    </Card>
  )
}

function PopularProducts({ view }: { view: DashboardView }): ReactElement {
  const t = useT()
  const { popularProducts, catalogSize } = view
  return (
    <Card title={t('dashboard.popular')}>
      {popularProducts.length === 0 && (
        <Nothing>
          {t(catalogSize > 0 ? 'dashboard.chart.empty' : 'dashboard.popular.noProducts')}
        </Nothing>
      )}
      <ol>
        {popularProducts.map(({ id, name, picture, units }) => (
          <chakra.li key={id} borderTopWidth="1px">
            <RowLink to={withQuery('/admin/products', { q: name })}>
              <Picture picture={picture} sizes="40px" alt="" w="10" flexShrink={0} />
              <chakra.span flex="1" minW="0" fontWeight="medium" overflowWrap="anywhere">
                {name}
              </chakra.span>
              <chakra.span color="fg.muted">{t('dashboard.popular.units', { units })}</chakra.span>
            </RowLink>
          </chakra.li>
        ))}
      </ol>
    </Card>
  )
}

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
    withQuery('/api/staff/dashboard', {
      ...choice.period,
      preset: choice.preset !== 'custom' && choice.preset,
      locale,
    }),
    { keepPreviousData: true, ...live('orders', 'stock', 'messages', 'reviews', 'failed-emails') },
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
            <AttentionList setup={view.setup} counts={view.attention} />
            <PeriodPicker {...choice} />
            <FigureCards view={view} />
            {hasDemo && <DemoNotice />}
            <SalesChart {...view.chart} />
            <Grid templateColumns={{ lg: '1fr 1fr' }} gap="4">
              <RecentOrders orders={view.recentOrders} />
              <PopularProducts view={view} />
            </Grid>
            <OriginCards view={view} />
            {hasDemo && checklist}
            {view.backups && <BackupCard status={view.backups} />}
          </>
        )}
      </Stack>
    </>
  )
}
