import { chakra } from '@chakra-ui/react'
import type { StaffSettings } from '@vitrina/shared/operations/settings-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import { BackupWarnings, LastBackup } from './backup-status'
import { Pair, SettingBox, useField } from './fields'
import { Group } from './group'

export function BackupsTab({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  const field = useField()
  const { backups } = settings
  return (
    <>
      <Group title={t('settings.backups')} hint={t('settings.backups.hint')}>
        <SettingBox name="backups.daily" label={t('settings.backups.daily')} />
        <Pair>
          <TextField
            label={t('settings.backups.keep')}
            hint={t('settings.backups.keepHint')}
            inputMode="numeric"
            {...field('backups.keep')}
          />
        </Pair>
      </Group>
      <Group title={t('backups.last')} hint={t('backups.copyAway')}>
        <BackupWarnings status={backups} />
        <LastBackup status={backups} />
        {backups.last && (
          <chakra.p fontFamily="mono" fontSize="xs" color="fg.muted" overflowWrap="anywhere">
            {backups.last.file}
          </chakra.p>
        )}
      </Group>
    </>
  )
}
