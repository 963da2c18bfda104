import type { PaymentMethod } from '../sales/payment-methods'
import type { ProviderName } from '../sales/payment-providers'
import type { SettingsValues } from '../settings/settings-table'
import type { BackupStatus } from './backup-views'

/** `GET` and `PATCH /api/staff/settings`. A text that one language lacks is empty in it. */
export interface StaffSettings {
  values: SettingsValues
  /** Those that are switched on and have what they need. */
  offeredPayments: PaymentMethod[]
  providers: { name: ProviderName; connected: boolean; webhookUrl: string }[]
  /** Where the shop's own emails go. */
  noticesTo: string
  usesSmtp: boolean
  backups: BackupStatus
}

/** `POST /api/staff/settings/test-email`. */
export interface TestEmailResult {
  outcome: 'smtp' | 'mailbox' | 'failed'
  to: string
  /** Why it failed, in the mail server's words. */
  reason?: string
}
