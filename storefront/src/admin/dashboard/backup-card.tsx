import type { BackupStatus } from '@vitrina/shared/backups/backup-views'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextLink } from '~/ui/text-link'
import { LastBackup } from '../settings/backup-status'
import { Card } from './card'

export function BackupCard({ status }: { status: BackupStatus }): ReactElement {
  const t = useT()
  const link = <TextLink to="/admin/settings?tab=backups">{t('backups.settings')}</TextLink>
  return (
    <Card title={t('backups.last')} aside={link}>
      <LastBackup status={status} />
    </Card>
  )
}
