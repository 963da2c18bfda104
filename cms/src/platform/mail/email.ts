import type { Theme } from '@vitrina/shared/content/shades'
import type { Locale } from '@vitrina/shared/i18n/locales'

export type EmailFact = { label: string; value: string }
export type EmailItem = { name: string; detail?: string; quantity: number; amount: string }

/** Every string is plain text, already translated and formatted. Line breaks are kept. */
export type EmailBlock =
  | { type: 'heading'; text: string }
  | { type: 'paragraph'; text: string }
  /** To be typed somewhere else. */
  | { type: 'code'; text: string }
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
  /** The person that a notice to the shop is about. Other email is answered to the shop. */
  replyTo?: string
  /** When its link stops working, after which a retry is no use. */
  expiresAt?: string
  /** The path in /admin of its order or message, where staff see that it failed. */
  about?: string
  /** Of one that its reader can stop: the path to which a mail program posts to do so. */
  unsubscribe?: string
  /** What it is about, for whoever decides if it should still go. */
  topic?: string
  /** Which reply to a message it is. */
  reply?: { message: string; sentAt: string }
}

function linksOf({ blocks }: Email): string[] {
  return blocks.flatMap((block) => (block.type === 'button' ? block.url : []))
}

/** Whose data it holds. A notice to the shop, which leads to /admin, is not about its reader. */
export function personOf(email: Email): string | undefined {
  const isNotice = linksOf(email).some((url) => url.startsWith('/admin'))
  return email.replyTo || (isNotice ? undefined : email.to)
}

/** An email with such a link tells who has an account. */
export const ACCOUNT_LINK = /\/account\/([\w-]+\?token=|forgot-password)/

export function hasAccountLink(email: Email): boolean {
  return linksOf(email).some((url) => ACCOUNT_LINK.test(url))
}

/** As much of the brand as a mail program can show. */
export interface EmailLook extends Theme {
  hasSerifHeadings: boolean
  /** In pixels, as the logo's sides are. */
  radius: number
  logo?: { path: string; width: number; height: number }
}

/** The shop that signs an email. */
export interface Sender {
  name: string
  url: string
  /** Its address, phone and the like, for the footer. */
  details: string[]
  look: EmailLook
}
