import { chakra, Flex, Grid } from '@chakra-ui/react'
import type { DashboardView, Figures } from '@vitrina/shared/operations/dashboard-view'
import { useId, type ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { withQuery } from '~/lib/api'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { TextLink } from '~/ui/text-link'
import { Note, Surface } from './card'
import { useDates } from './use-period'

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
  const money = useMoney()
  const dates = useDates()
  const { held, credit } = view.apart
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
      <Note mt="3">
        {held !== 0 && `${t('dashboard.held', { amount: money(held) })} `}
        {credit !== 0 && `${t('dashboard.credit', { amount: money(credit) })} `}
        <TextLink to={withQuery('/admin/reports', { ...view.period })}>
          {t('dashboard.reports')}
        </TextLink>
      </Note>
    </div>
  )
}
