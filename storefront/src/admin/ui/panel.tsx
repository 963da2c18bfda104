import { chakra, Grid } from '@chakra-ui/react'
import { Fragment, useId, type PropsWithChildren, type ReactElement } from 'react'

export const Muted = chakra('p', { base: { color: 'fg.muted' } })

export function Panel({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  const titleId = useId()
  return (
    <chakra.section
      aria-labelledby={titleId}
      display="grid"
      gridTemplateColumns="minmax(0, 1fr)"
      gap="4"
      p={{ base: '4', md: '6' }}
      layerStyle="panel"
      fontSize="sm"
      overflowWrap="anywhere"
    >
      <chakra.h2 id={titleId} textStyle="eyebrow" color="accent">
        {title}
      </chakra.h2>
      {children}
    </chakra.section>
  )
}

type FactsProps = { rows: [label: string, value: string | null | undefined | false][] }

/** Rows without a value are left out. */
export function Facts({ rows }: FactsProps): ReactElement | null {
  const filled = rows.filter(([, value]) => value)
  if (filled.length === 0) return null
  return (
    <Grid as="dl" templateColumns="auto minmax(0, 1fr)" columnGap="4" rowGap="2">
      {filled.map(([label, value]) => (
        <Fragment key={label}>
          <chakra.dt color="fg.muted">{label}</chakra.dt>
          <chakra.dd textAlign="end">{value}</chakra.dd>
        </Fragment>
      ))}
    </Grid>
  )
}
