import type { Locale } from '@vitrina/shared/i18n/locales'

/** A document of `/api/messages`. */
export interface StaffMessage {
  id: string
  name: string
  email: string
  subject: string
  message: string
  locale: Locale
  handled: boolean
  /** `unsent` while its email fails, or if the shop had no mail server. */
  replies?: { text: string; by: string; sentAt: string; unsent?: boolean }[]
  createdAt: string
}
