import { chakra } from '@chakra-ui/react'
import type { DashboardView, SalesBar } from '@vitrina/shared/operations/dashboard-view'
import { useState, type ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Card, Note, Nothing } from './card'
import { SalesBars } from './sales-bars'

const STEP_FORMATS = {
  hour: { hour: 'numeric', minute: '2-digit' },
  day: { day: 'numeric', month: 'short' },
  month: { month: 'short', year: 'numeric' },
} as const

const Table = chakra('table', {
  base: {
    w: 'full',
    mb: '3',
    '& th, & td': { py: '1.5', borderTopWidth: '1px', textAlign: 'start' },
    '& tr > :last-child': { textAlign: 'end' },
    '& thead': { color: 'fg.muted' },
  },
})

export function SalesChart({ step, bars }: DashboardView['chart']): ReactElement {
  const t = useT()
  const intl = useIntl()
  const money = useMoney()
  const [pointedAt, setPointedAt] = useState<string>()
  const title = t(`dashboard.chart.${step}`)
  const [best] = bars.toSorted((a, b) => b.sales - a.sales)
  if (!best || best.sales <= 0) {
    return (
      <Card title={title}>
        <Nothing>{t('dashboard.chart.empty')}</Nothing>
      </Card>
    )
  }

  // The server has already put each bar on the shop's clock.
  const nameOf = ({ at }: SalesBar): string =>
    intl.formatDate(new Date(step === 'hour' ? `${at}:00Z` : at), {
      ...STEP_FORMATS[step],
      timeZone: 'UTC',
    })
  const summary = t('dashboard.chart.best', { when: nameOf(best), amount: money(best.sales) })
  const pointed = bars.find(({ at }) => at === pointedAt)

  return (
    <Card
      title={title}
      aside={<p>{pointed ? `${nameOf(pointed)}: ${money(pointed.sales)}` : summary}</p>}
    >
      <SalesBars
        bars={bars}
        label={`${title}. ${summary}`}
        highlighted={pointed ?? best}
        nameOf={nameOf}
        onPoint={({ at }) => setPointedAt(at)}
      />
      <details>
        <chakra.summary w="fit-content" py="3" cursor="pointer">
          {t('dashboard.chart.table')}
        </chakra.summary>
        <Table aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{t('dashboard.chart.when')}</th>
              <th scope="col">{t('dashboard.chart.sales')}</th>
            </tr>
          </thead>
          <tbody>
            {bars.map((bar) => (
              <tr key={bar.at}>
                <th scope="row">{nameOf(bar)}</th>
                <td>{money(bar.sales)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
      <Note>{t('dashboard.chart.note')}</Note>
    </Card>
  )
}
