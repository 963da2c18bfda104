import { chakra, Grid } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { FormattedNumber } from 'react-intl'
import { useT } from '~/lib/use-t'
import type { Wording } from './wording'

const FIGURES = ['create', 'update', 'skip', 'leftOut'] as const

type FiguresProps = Record<(typeof FIGURES)[number], number> & { wording?: Wording }

/** What an import does with a file's items, before it or after. Zeros are left out. */
export function Figures({ wording = 'importScreen', ...counts }: FiguresProps): ReactElement {
  const t = useT()
  return (
    <Grid as="dl" templateColumns="repeat(auto-fill, minmax(8rem, 1fr))" gap="4">
      {FIGURES.filter((figure) => counts[figure] > 0).map((figure) => (
        <chakra.div key={figure} display="flex" flexDirection="column-reverse" justifyContent="end">
          <chakra.dt color="fg.muted">
            {t(`${wording}.figure.${figure}`, { count: counts[figure] })}
          </chakra.dt>
          <chakra.dd textStyle="title" color={figure === 'leftOut' ? 'danger' : undefined}>
            <FormattedNumber value={counts[figure]} />
          </chakra.dd>
        </chakra.div>
      ))}
    </Grid>
  )
}
