import { Stack } from '@chakra-ui/react'
import type { Period } from '@vitrina/shared/operations/periods'
import { REPORT_NAMES, type Report } from '@vitrina/shared/operations/report-views'
import type { ReactElement } from 'react'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import { useList } from '~/admin/ui/use-list'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Alert } from '~/ui/alert'
import { Chips } from '~/ui/chips'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { Skeleton } from '~/ui/skeleton'
import { TextAnchor } from '~/ui/text-link'
import { Card, Note, Nothing } from './card'
import { MoneySummary } from './money-summary'
import { PeriodPicker } from './period-picker'
import { ReportTable } from './report-table'
import { useDates, usePeriod } from './use-period'

function ChosenReport({ period }: { period: Period }): ReactElement {
  const t = useT()
  const money = useMoney()
  const locale = useLocale()
  const { params, setSearch } = useUrlState()
  const name = REPORT_NAMES.find((each) => each === params.get('report')) ?? 'tenders'
  const path = `/api/staff/reports/${name}`
  const { data, error, isLoading, mutate, query, filter, pathOf } = useList<Report>(path, {
    fixed: period,
  })
  const report = data?.name === name && !error ? data : undefined
  const download = (
    <TextAnchor href={withQuery(path, { ...period, format: 'csv', locale })} download>
      {t('report.download')}
    </TextAnchor>
  )

  return (
    <>
      <Chips
        label={t('report.choose')}
        choices={REPORT_NAMES.map((value) => ({ value, label: t(`report.${value}`) }))}
        value={name}
        onChange={(report) =>
          setSearch(withQuery('', { ...query, report, q: null, page: null }), { replace: true })
        }
      />
      <Card title={t(`report.${name}`)} aside={download}>
        <Stack gap="3" aria-busy={isLoading} opacity={report && isLoading ? 0.5 : 1}>
          <Muted>{t(`report.${name}.hint`)}</Muted>
          {(query.q || (report?.pages ?? 0) > 1) && (
            <SearchBox
              label={t('report.search')}
              value={query.q ?? ''}
              onSearch={(text) => filter('q', text)}
            />
          )}
          {error && <ListFailure title={t('report.loadFailed')} error={error} onRetry={mutate} />}
          {!report && !error && <Skeleton h="56" />}
          {Boolean(report?.sum.uncosted) && (
            <Alert tone="warning">
              {t('report.margin.uncosted', { amount: money(report?.sum.uncosted ?? 0) })}
            </Alert>
          )}
          {report?.total === 0 && (
            <Nothing>{t(query.q ? 'report.noMatch' : 'report.empty')}</Nothing>
          )}
          {report && report.total > 0 && <ReportTable report={report} />}
        </Stack>
        {report && <Pagination page={report.page} pages={report.pages} pathOf={pathOf} />}
      </Card>
    </>
  )
}

export function ReportsScreen(): ReactElement {
  const t = useT()
  const choice = usePeriod('month')
  const dates = useDates()
  return (
    <>
      <PageMeta title={t('screen.reports')} noIndex />
      <PageHeading title={t('screen.reports')} mb="4" />
      <Stack gap="4">
        <PeriodPicker {...choice} />
        <Note role="status">{dates(choice.period)}</Note>
        <MoneySummary period={choice.period} />
        <ChosenReport period={choice.period} />
      </Stack>
    </>
  )
}
