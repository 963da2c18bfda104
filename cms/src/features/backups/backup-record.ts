import type { BackupMade } from '@vitrina/shared/backups/backup-views'
import type { DailyTurns } from '@vitrina/shared/backups/daily-schedule'
import type { Db } from 'mongodb'
import { upkeep } from '../setup/upkeep'

export interface BackupRecord extends DailyTurns {
  /** Of any kind. */
  last?: BackupMade
  /** The latest daily one that lacked no picture. */
  wholeFile?: string
  /** Of the latest daily one. */
  failure?: { at: string; reason: string } | null
}

const BACKUPS = { _id: 'backups' }

export async function readBackupRecord(db: Db): Promise<BackupRecord> {
  return (await upkeep<BackupRecord>(db).findOne(BACKUPS)) ?? {}
}

export async function recordBackup(db: Db, news: BackupRecord): Promise<void> {
  await upkeep<BackupRecord>(db).updateOne(BACKUPS, { $set: news }, { upsert: true })
}
