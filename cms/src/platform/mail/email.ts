import type { Locale } from '@vitrina/shared/i18n/locales'

export type EmailFact = { label: string; value: string }
export type EmailItem = { name: string; detail?: string; quantity: number; amount: string }

/** Every string is plain text, already translated and formatted. Line breaks are kept. */
export type EmailBlock =
  | { type: 'heading'; text: string }
  | { type: 'paragraph'; text: string }
  /** Small print, such as "ignore this if it wasn't you". */
  | { type: 'note'; text: string }
  /** `url` is a path in the shop or a whole http(s) address. */
  | { type: 'button'; label: string; url: string; isSecondary?: boolean }
  | { type: 'facts'; facts: EmailFact[] }
  /** The last of the totals stands out. */
  | { type: 'items'; items: EmailItem[]; totals: EmailFact[] }

export type Email = {
  to: string
  locale: Locale
  /** It is the email's title too. */
  subject: string
  blocks: EmailBlock[]
  replyTo?: string
}

/** The shop that signs an email. */
export interface Sender {
  name: string
  url: string
  /** Its address, phone and the like, for the footer. */
  details: string[]
}
