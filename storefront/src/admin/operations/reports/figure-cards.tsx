import { chakra, Flex, Grid } from '@chakra-ui/react'
import type { DashboardView, Figures } from '@vitrina/shared/operations/dashboard-view'
import type { Period } from '@vitrina/shared/operations/periods'
import { useId, type ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Note, Surface } from './card'

const FIGURES = ['sales', 'orders', 'products', 'customers'] as const

function Change({ now, before }: { now: number; before: number }): ReactElement | null {
  const intl = useIntl()
  if (before <= 0) return null
  const change = Math.round((now / before - 1) * 100) / 100
  const tone = change > 0 ? 'success' : change < 0 ? 'danger' : 'neutral'
  return (
    <Badge tone={tone}>
      {intl.formatNumber(change, { style: 'percent', signDisplay: 'exceptZero' })}
    </Badge>
  )
}

function FigureCard({ name, view }: { name: keyof Figures; view: DashboardView }): ReactElement {
  const t = useT()
  const intl = useIntl()
  const money = useMoney()
  const titleId = useId()
  const format = name === 'sales' ? money : (count: number): string => intl.formatNumber(count)
  const now = view.figures[name]
  const before = view.before.figures[name]
  // Millions must still fit half of a phone's width.
  const fontSize = `min(${155 / Math.max(format(now).length, 10)}cqw, 2rem)`
  return (
    <Surface
      role="group"
      aria-labelledby={titleId}
      display="flex"
      flexDirection="column"
      gap="2"
      containerType="inline-size"
    >
      <chakra.h2 id={titleId} textStyle="eyebrow" color="accent">
        {t(`dashboard.figure.${name}`)}
      </chakra.h2>
      <chakra.p style={{ fontSize }} fontWeight="semibold" lineHeight="1.2" letterSpacing="-0.02em">
        {format(now)}
      </chakra.p>
      <Flex align="center" wrap="wrap" columnGap="2" rowGap="1">
        <Change now={now} before={before} />
        <Note>{t('dashboard.before', { value: format(before) })}</Note>
      </Flex>
      <Note>{t(`dashboard.counts.${name}`, { catalogSize: view.catalogSize })}</Note>
    </Surface>
  )
}

export function FigureCards({ view }: { view: DashboardView }): ReactElement {
  const t = useT()
  const intl = useIntl()
  // Days have no zone, and are read as UTC.
  const dates = ({ from, to }: Period): string =>
    intl.formatDateTimeRange(new Date(from), new Date(to), { dateStyle: 'medium', timeZone: 'UTC' })
  return (
    <div>
      <Note role="status" mb="3">
        {t('dashboard.period.against', {
          period: dates(view.period),
          before: dates(view.before.period),
        })}
      </Note>
      <Grid
        templateColumns={{ base: 'repeat(2, 1fr)', xl: 'repeat(4, 1fr)' }}
        gap={{ base: '3', md: '4' }}
      >
        {FIGURES.map((name) => (
          <FigureCard key={name} name={name} view={view} />
        ))}
      </Grid>
    </div>
  )
}
