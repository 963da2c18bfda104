import { chakra, Flex, Grid } from '@chakra-ui/react'
import type { SalesBar } from '@vitrina/shared/operations/dashboard-view'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useSite } from '~/lib/site-context'

const GRID_LINES = [1, 0.5, 0]

/** The next round amount, whose half is round too. */
function ceilingOf(amount: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(amount))
  const round = [1, 1.2, 1.6, 2, 3, 4, 6, 8].find((step) => step * magnitude >= amount) ?? 10
  return round * magnitude
}

type SalesBarsProps = {
  bars: SalesBar[]
  label: string
  highlighted: SalesBar
  nameOf: (bar: SalesBar) => string
  onPoint: (bar: SalesBar) => void
}

/** Drawn in percentages, so that it fits any width without stretching its text. */
export function SalesBars({
  bars,
  label,
  highlighted,
  nameOf,
  onPoint,
}: SalesBarsProps): ReactElement {
  const intl = useIntl()
  const currency = useSite()?.currency ?? 'MXN'
  const ceiling = ceilingOf(Math.max(...bars.map(({ sales }) => sales)))
  const slot = 100 / bars.length
  const middle =
    bars.length % 2 === 1 || bars.length > 12 ? bars[Math.floor(bars.length / 2)] : undefined
  const ticks = [...new Set([bars[0], middle, bars.at(-1)])].filter((bar) => bar !== undefined)

  return (
    <Grid
      role="img"
      aria-label={label}
      templateColumns="auto minmax(0, 1fr)"
      gap="2"
      pt="4"
      color="fg.muted"
      fontSize="xs"
    >
      <Flex direction="column" justify="space-between" textAlign="end" lineHeight="0">
        {GRID_LINES.map((share) => (
          <span key={share}>
            {intl.formatNumber((ceiling * share) / 100, {
              style: 'currency',
              currency,
              minimumFractionDigits: 0,
            })}
          </span>
        ))}
      </Flex>
      <chakra.svg w="full" h={{ base: '40', md: '56' }} overflow="visible">
        {GRID_LINES.map((share) => (
          <chakra.g key={share} stroke="border">
            <line x2="100%" y1={`${share * 100}%`} y2={`${share * 100}%`} />
          </chakra.g>
        ))}
        {bars.map((bar, index) => {
          const height = (Math.max(bar.sales, 0) / ceiling) * 100
          return (
            <chakra.g
              key={bar.at}
              fill={bar === highlighted ? 'fg' : 'accent'}
              onPointerEnter={() => onPoint(bar)}
            >
              <rect x={`${index * slot}%`} width={`${slot}%`} height="100%" fill="transparent" />
              <rect
                x={`${(index + 0.16) * slot}%`}
                y={`${100 - height}%`}
                width={`${slot * 0.68}%`}
                height={`${height}%`}
                rx="2"
              />
            </chakra.g>
          )
        })}
      </chakra.svg>
      <Flex gridColumn="2" justify="space-between">
        {ticks.map((bar) => (
          <chakra.span key={bar.at} textAlign="center" style={{ minWidth: `${slot}%` }}>
            {nameOf(bar)}
          </chakra.span>
        ))}
      </Flex>
    </Grid>
  )
}
