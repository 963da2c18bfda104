import type { Page } from './page'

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
export interface MailboxPage extends Page<MailboxRow> {
  /** New email goes out over SMTP instead of landing here. */
  usesSmtp: boolean
}

export interface FailedEmail extends MailboxRow {
  /** An expired one has stopped too, and its link no longer works, so it can't be retried. */
  state: 'retrying' | 'stopped' | 'expired'
  /** What the mail server, or the attempt to reach it, last said. */
  reason: string
  /** The path in /admin of its order or message. */
  about: string | null
}

/** `GET /api/staff/failed-emails`, newest first. It takes `to`, `about`, `page` and `limit`. */
export type FailedEmailPage = Page<FailedEmail>

/** Failed emails are kept as long. */
export const MAILBOX_KEEPS_DAYS = 30
