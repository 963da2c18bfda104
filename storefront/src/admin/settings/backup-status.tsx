import { chakra } from '@chakra-ui/react'
import type { BackupStatus } from '@vitrina/shared/operations/backup-views'
import type { ReactElement } from 'react'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'

export function LastBackup({ status: { last, isDaily } }: { status: BackupStatus }): ReactElement {
  const t = useT()
  const moment = useMoment()
  const made = last && t('backups.made', { moment: moment(last.at), megabytes: last.bytes / 1e6 })
  return (
    <div>
      <p>{made ?? t(isDaily ? 'backups.firstSoon' : 'backups.none')}</p>
      {!isDaily && <chakra.p color="fg.muted">{t('backups.off')}</chakra.p>}
    </div>
  )
}

export function BackupWarnings({ status }: { status: BackupStatus }): ReactElement | null {
  const t = useT()
  const moment = useMoment()
  const { failure, isOverdue, last } = status
  if (failure) {
    return (
      <Alert tone="danger" title={t('backups.failed', { moment: moment(failure.at) })}>
        {t('backups.failedHint')}
        <chakra.p mt="2" fontFamily="mono" fontSize="xs" overflowWrap="anywhere">
          {failure.reason}
        </chakra.p>
      </Alert>
    )
  }
  if (isOverdue) return <Alert tone="warning">{t('backups.overdue')}</Alert>
  if (!last?.missingPictures) return null
  return <Alert tone="warning">{t('backups.missing', { count: last.missingPictures })}</Alert>
}
