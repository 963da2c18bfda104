import type { ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import { BothLanguages, Pair, SettingBox, useField } from './fields'
import { Group } from './group'
import type { SettingsDraft } from './settings-draft'

const METHODS = ['standard', 'express', 'pickup'] as const

export function ShippingTab(): ReactElement {
  const t = useT()
  const field = useField()
  const currency = useWatch<SettingsDraft, 'general.currency'>({ name: 'general.currency' })

  return (
    <>
      {METHODS.map((method) => (
        <Group key={method} title={t(`delivery.${method}`)} hint={t(`settings.delivery.${method}`)}>
          <SettingBox name={`shipping.${method}.enabled`} label={t('settings.offer')} />
          {method !== 'pickup' && (
            <Pair>
              <TextField
                label={t('settings.price', { currency })}
                inputMode="decimal"
                required
                {...field(`shipping.${method}.price`)}
              />
              {method === 'standard' && (
                <TextField
                  label={t('settings.freeAbove', { currency })}
                  hint={t('settings.freeAboveHint')}
                  inputMode="decimal"
                  {...field('shipping.freeAbove')}
                />
              )}
            </Pair>
          )}
          <BothLanguages name={`shipping.${method}.estimate`} label={t('settings.estimate')} />
        </Group>
      ))}
    </>
  )
}
