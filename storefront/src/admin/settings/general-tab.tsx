import type { StaffSettings } from '@vitrina/shared/operations/settings-views'
import { timeZones } from '@vitrina/shared/settings/setting-kinds'
import { CURRENCIES } from '@vitrina/shared/settings/settings-table'
import type { ReactElement } from 'react'
import { PhoneField } from '~/forms/phone-field'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { TextareaField, TextField } from '~/ui/text-field'
import { BothLanguages, Pair, SettingBox, useField } from './fields'
import { Group } from './group'

export function GeneralTab({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  const field = useField()
  // This browser may know the saved zone by another name.
  const zones = new Set([settings.values.general.timeZone, ...timeZones()])

  return (
    <>
      <Group title={t('settings.store')} hint={t('settings.storeHint')}>
        <TextField label={t('settings.name')} required {...field('general.name')} />
        <BothLanguages name="general.description" label={t('settings.about')} multiline />
        <SettingBox name="general.demo" label={t('settings.demo')} />
      </Group>
      <Group title={t('settings.contact')} hint={t('settings.contactHint')}>
        <TextField
          label={t('settings.email')}
          hint={t('settings.emailHint')}
          type="email"
          {...field('general.email')}
        />
        <Pair>
          <PhoneField label={t('settings.phone')} {...field('general.phone')} />
          <PhoneField label={t('settings.whatsapp')} {...field('general.whatsapp')} />
        </Pair>
        <TextareaField label={t('settings.address')} rows={3} {...field('general.address')} />
        <BothLanguages name="general.hours" label={t('settings.hours')} multiline />
      </Group>
      <Group title={t('settings.region')} hint={t('settings.regionHint')}>
        <Pair>
          <SelectField
            label={t('settings.currency')}
            hint={t('settings.currencyHint')}
            {...field('general.currency')}
          >
            {CURRENCIES.map((currency) => (
              <option key={currency}>{currency}</option>
            ))}
          </SelectField>
          <TextField
            label={t('settings.taxRate')}
            hint={t('settings.taxRateHint')}
            inputMode="decimal"
            required
            {...field('general.taxRate')}
          />
        </Pair>
        <SelectField label={t('settings.timeZone')} {...field('general.timeZone')}>
          {[...zones].sort().map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
        </SelectField>
      </Group>
      <Group title={t('products.stock')} hint={t('settings.lowStockHint')}>
        <TextField
          label={t('settings.lowStock')}
          inputMode="numeric"
          maxW="32"
          required
          {...field('general.lowStock')}
        />
      </Group>
    </>
  )
}
