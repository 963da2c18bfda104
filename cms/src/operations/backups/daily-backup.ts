import type { BackupStatus } from '@vitrina/shared/operations/backup-views'
import type { Payload, PayloadRequest } from 'payload'
import { readSettings } from '../../modules/settings/read-settings'
import type { Setting } from '../../payload-types'
import { databaseOf } from '../../platform/database/connection'
import { backUp } from './back-up'
import { keepLatestDaily, newBackupFile, removeAbandoned } from './backup-folder'
import { isDailyDue, isOverdue } from './daily-schedule'
import { shopData } from './shop-data'
import { readBackupRecord, recordBackup } from './store'

/** The database often shares the disk, and stops when it is full. */
const SPARE_BYTES = 256 * 2 ** 20

export async function backUpIfDue(req: PayloadRequest): Promise<void> {
  const db = databaseOf(req.payload)
  const now = new Date()
  const record = await readBackupRecord(db)
  // A new shop's first hour passes as if after a try.
  if (!record.triedAt) return recordBackup(db, { triedAt: now })
  const { backups, timeZone } = await readSettings(req)
  if (!backups.daily || !isDailyDue(record, now, timeZone)) return

  // First, so that a backup that kills the process is not tried again at every start.
  await recordBackup(db, { triedAt: now })
  try {
    const shop = await shopData(db)
    const file = await newBackupFile(shop.backupDir, 'daily')
    await removeAbandoned(shop.backupDir)
    const { missingPictures } = await backUp(shop, file, { spareBytes: SPARE_BYTES })
    // It may hold the only copy of pictures that the shop has lost since.
    const wholeFile = missingPictures === 0 ? file : record.wholeFile
    await recordBackup(db, { succeededAt: now, failure: null, wholeFile })
    await keepLatestDaily(shop.backupDir, backups.keep, wholeFile)
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error)
    await recordBackup(db, { failure: { at: now.toISOString(), reason } })
    throw error
  }
}

export async function showBackups(payload: Payload, { backups }: Setting): Promise<BackupStatus> {
  const { last = null, failure = null } = await readBackupRecord(databaseOf(payload))
  const isDaily = Boolean(backups.daily)
  return {
    isDaily,
    last,
    isOverdue: isDaily && last !== null && isOverdue(new Date(last.at), new Date()),
    failure: isDaily ? failure : null,
  }
}
