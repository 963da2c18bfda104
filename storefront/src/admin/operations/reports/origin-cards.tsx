import { chakra, Grid } from '@chakra-ui/react'
import type { DashboardView, Share } from '@vitrina/shared/operations/dashboard-view'
import type { ReactElement } from 'react'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Price } from '~/ui/price'
import { Card, Note, Nothing, RowLink } from './card'

type Row = Share & { name: string; to?: string }

function ShareRow({ name, orders, sales, to }: Row): ReactElement {
  const t = useT()
  const cells = (
    <>
      <chakra.div flex="1" minW="0">
        <chakra.p fontWeight="medium" overflowWrap="anywhere">
          {name}
        </chakra.p>
        <Note>{t('orders.count', { count: orders })}</Note>
      </chakra.div>
      <Price amount={sales} fontWeight="medium" />
    </>
  )
  return (
    <chakra.li borderTopWidth="1px">
      {to ? (
        <RowLink to={to}>{cells}</RowLink>
      ) : (
        <chakra.div display="flex" alignItems="center" gap="3" py="2">
          {cells}
        </chakra.div>
      )}
    </chakra.li>
  )
}

function ShareCard({ title, rows }: { title: string; rows: Row[] }): ReactElement {
  const t = useT()
  return (
    <Card title={title}>
      {rows.length === 0 && <Nothing>{t('dashboard.chart.empty')}</Nothing>}
      <ol>
        {rows.map((row, place) => (
          <ShareRow key={place} {...row} />
        ))}
      </ol>
    </Card>
  )
}

/** Nothing for a period with no orders, which the cards above it have already said. */
export function OriginCards({ view }: { view: DashboardView }): ReactElement | null {
  const t = useT()
  const { channels, sources, otherSources } = view.origins
  if (channels.length === 0) return null

  const byChannel = channels.map(({ channel, ...share }) => ({
    ...share,
    name: t(`channel.${channel}`),
    to: withQuery('/admin/orders', { channel, ...view.period }),
  }))
  const bySource = [
    ...sources.map(({ source, ...share }) => ({ ...share, name: source ?? t('origin.direct') })),
    ...(otherSources ? [{ ...otherSources, name: t('origin.otherSources') }] : []),
  ]
  return (
    <Grid templateColumns={{ lg: '1fr 1fr' }} gap="4">
      <ShareCard title={t('origin.byChannel')} rows={byChannel} />
      <ShareCard title={t('origin.bySource')} rows={bySource} />
    </Grid>
  )
}
