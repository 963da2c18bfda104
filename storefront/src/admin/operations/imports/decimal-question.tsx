import { Grid } from '@chakra-ui/react'
import { DECIMAL_MARKS } from '@vitrina/shared/operations/numbers'
import type { ReactElement } from 'react'
import { Panel } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { RadioCard } from '~/ui/choice'
import type { Editing } from './editing'

export const MARK_NAMES = { '.': 'point', ',': 'comma' } as const

export function DecimalQuestion({ choices, choose }: Editing): ReactElement {
  const t = useT()
  return (
    <Panel title={t('importScreen.decimal.question')}>
      <p>{t('importScreen.decimal.why')}</p>
      <Grid
        role="radiogroup"
        aria-label={t('importScreen.decimal')}
        templateColumns={{ md: '1fr 1fr' }}
        gap="3"
      >
        {DECIMAL_MARKS.map((decimal) => (
          <RadioCard
            key={decimal}
            name="decimal"
            label={t(`importScreen.decimal.${MARK_NAMES[decimal]}`)}
            hint={t(`importScreen.decimal.${MARK_NAMES[decimal]}Hint`)}
            checked={choices.decimal === decimal}
            onChange={() => choose({ decimal })}
          />
        ))}
      </Grid>
    </Panel>
  )
}
