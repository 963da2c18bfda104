import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import { Pair, useField } from './fields'
import { Group } from './group'

export function ShippingTab(): ReactElement {
  const t = useT()
  const field = useField()
  return (
    <>
      <Group title={t('settings.weight')} hint={t('settings.weightHint')}>
        <Pair>
          <TextField
            label={t('settings.defaultWeight')}
            inputMode="numeric"
            required
            {...field('shipping.defaultWeight')}
          />
        </Pair>
      </Group>
      <Group title={t('settings.returns')} hint={t('settings.returnsHint')}>
        <TextField
          label={t('settings.returnDays')}
          inputMode="numeric"
          maxW="32"
          required
          {...field('shipping.returnDays')}
        />
      </Group>
    </>
  )
}
