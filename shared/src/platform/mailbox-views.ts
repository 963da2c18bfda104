export interface MailboxRow {
  id: string
  to: string
  subject: string
  createdAt: string
}

export interface MailboxEmail extends MailboxRow {
  replyTo?: string | null
  html: string
  text: string
}

/** `GET /api/staff/mailbox`, newest first. */
export interface MailboxPage {
  /** New email goes out over SMTP instead of landing here. */
  usesSmtp: boolean
  total: number
  page: number
  pages: number
  items: MailboxRow[]
}

export const MAILBOX_KEEPS_DAYS = 30
