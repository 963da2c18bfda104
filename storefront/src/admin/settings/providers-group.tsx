import { Box, chakra, Flex } from '@chakra-ui/react'
import type { StaffSettings } from '@vitrina/shared/settings/staff-views'
import type { ReactElement } from 'react'
import { CopyRows } from '~/features/orders/copy-rows'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Group } from './group'

export function ProvidersGroup({ providers }: Pick<StaffSettings, 'providers'>): ReactElement {
  const t = useT()
  return (
    <Group title={t('settings.providers')} hint={t('settings.providersHint')}>
      {providers.map(({ name, connected, webhookUrl }) => (
        <Box key={name} fontSize="sm">
          <Flex align="center" justify="space-between" mb="3">
            <chakra.h3 fontSize="md" fontWeight="semibold">
              {t(`settings.provider.${name}`)}
            </chakra.h3>
            <Badge tone={connected ? 'success' : 'neutral'}>
              {t(connected ? 'settings.connected' : 'settings.notConnected')}
            </Badge>
          </Flex>
          <CopyRows
            rows={[{ name: t('settings.webhook'), shown: webhookUrl, copied: webhookUrl }]}
          />
        </Box>
      ))}
    </Group>
  )
}
