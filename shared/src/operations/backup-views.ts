export interface BackupSummary {
  /** The moment that the backup shows. */
  at: string
  documents: number
  /** Files: a picture has one for each of its sizes. */
  pictures: number
}

export interface BackupMade extends BackupSummary {
  file: string
  bytes: number
  /** Files that the database names and the shop itself no longer has. */
  missingPictures: number
}

export interface Restored extends BackupSummary {
  /** The backup of the shop that was replaced. */
  safetyCopy?: string
  /** Those that were waiting to be sent when the backup was made. */
  queuedEmails: number
  /** People whose two-step keys were encrypted with a secret that this shop doesn't have. */
  unreadableFactors: number
  /** The services that were connected in Settings, and whether their keys can still be read. */
  connections: string[]
  hasSameSecret: boolean
}

export interface BackupStatus {
  isDaily: boolean
  last: BackupMade | null
  isOverdue: boolean
  /** Of the latest daily backup, with the reason in the server's words. */
  failure: { at: string; reason: string } | null
}
