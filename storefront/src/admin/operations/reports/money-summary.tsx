import { Grid, Stack } from '@chakra-ui/react'
import type { Period } from '@vitrina/shared/operations/periods'
import type { MoneyReport } from '@vitrina/shared/operations/report-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { AmountRow } from '~/shop/sales/orders/totals-list'
import { ButtonAnchor } from '~/ui/button'
import { Skeleton } from '~/ui/skeleton'
import { Card, Note } from './card'
import { SalesChart } from './sales-chart'

function MoneyCard({ report, period }: { report: MoneyReport; period: Period }): ReactElement {
  const t = useT()
  const money = useMoney()
  const locale = useLocale()
  const { received, refunded, sales, tax, held, credit } = report
  return (
    <Card title={t('report.money')}>
      <Stack gap="3">
        <dl>
          <AmountRow label={t('report.column.received')} amount={money(received)} />
          <AmountRow label={t('report.column.refunded')} amount={money(0 - refunded)} />
          {held !== 0 && <AmountRow label={t('report.row.held')} amount={money(-held)} />}
          {credit !== 0 && <AmountRow label={t('report.row.credit')} amount={money(-credit)} />}
          <AmountRow label={t('report.column.sales')} amount={money(sales)} isMain />
          <AmountRow label={t('report.tax')} amount={money(tax)} />
        </dl>
        {held !== 0 && <Note>{t('report.held.hint')}</Note>}
        {credit !== 0 && <Note>{t('report.credit.hint')}</Note>}
        <ButtonAnchor
          href={withQuery('/api/staff/money-export', { ...period, locale })}
          download
          variant="outline"
        >
          {t('books.export')}
        </ButtonAnchor>
        <Note>{t('books.export.hint')}</Note>
      </Stack>
    </Card>
  )
}

/** From the money that moved to the period's sales. */
export function MoneySummary({ period }: { period: Period }): ReactElement {
  const t = useT()
  const { data, error, isLoading, mutate } = useSWR<MoneyReport, ApiError>(
    withQuery('/api/staff/reports/money', { ...period }),
    { keepPreviousData: true },
  )
  if (error) return <ListFailure title={t('report.loadFailed')} error={error} onRetry={mutate} />
  if (!data) return <Skeleton h="72" borderRadius="lg" />
  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', xl: '24rem minmax(0, 1fr)' }}
      gap="4"
      aria-busy={isLoading}
      opacity={isLoading ? 0.5 : 1}
    >
      <MoneyCard report={data} period={period} />
      <SalesChart {...data.chart} />
    </Grid>
  )
}
