import { Box } from '@chakra-ui/react'
import { NOTICES } from '@vitrina/shared/settings/settings-terms'
import type { StaffSettings } from '@vitrina/shared/settings/staff-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { SettingBox } from './fields'
import { Group } from './group'
import { TestEmailGroup } from './test-email-group'

export function NotificationsTab({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  return (
    <>
      <Group title={t('settings.notices')} hint={t('settings.noticesHint')}>
        <Box>
          {NOTICES.map((notice) => (
            <SettingBox
              key={notice}
              name={`notifications.${notice}`}
              label={t(`settings.notice.${notice}`)}
            />
          ))}
        </Box>
      </Group>
      <TestEmailGroup settings={settings} />
    </>
  )
}
