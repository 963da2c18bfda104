import { chakra } from '@chakra-ui/react'
import { ANALYTICS_VENDORS } from '@vitrina/shared/settings/analytics-ids'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import { useField } from './fields'
import { Group } from './group'

export function AnalyticsTab(): ReactElement {
  const t = useT()
  const field = useField()
  return (
    <Group title={t('settings.analytics')} hint={t('settings.analytics.hint')}>
      {ANALYTICS_VENDORS.map((vendor) => (
        <TextField
          key={vendor}
          label={t(`settings.analytics.${vendor}`)}
          hint={t(`settings.analytics.${vendor}.hint`)}
          autoCapitalize="off"
          spellCheck={false}
          optional
          {...field(`analytics.${vendor}`)}
        />
      ))}
      <chakra.p fontSize="sm" color="fg.muted">
        {t('settings.analytics.consent')}
      </chakra.p>
    </Group>
  )
}
