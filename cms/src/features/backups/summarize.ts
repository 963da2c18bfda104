import type { BackupSummary } from '@vitrina/shared/backups/backup-views'
import type { Manifest } from './backup-format'

export function summarize({ createdAt, collections }: Manifest, pictures: number): BackupSummary {
  const documents = collections.reduce((sum, collection) => sum + collection.documents, 0)
  return { at: createdAt, documents, pictures }
}
