import type { BackupStatus } from '@vitrina/shared/backups/backup-views'
import { isOverdue } from '@vitrina/shared/backups/daily-schedule'
import type { Payload } from 'payload'
import { database } from '../../lib/stored'
import type { Setting } from '../../payload-types'
import { readBackupRecord } from './backup-record'

export async function showBackups(payload: Payload, { backups }: Setting): Promise<BackupStatus> {
  const { last = null, failure = null } = await readBackupRecord(database(payload))
  const isDaily = Boolean(backups.daily)
  return {
    isDaily,
    last,
    isOverdue: isDaily && last !== null && isOverdue(new Date(last.at), new Date()),
    failure: isDaily ? failure : null,
  }
}
