import type { Locale } from '../i18n/locales'

export const PUSH_KINDS = ['order', 'payment', 'receipt', 'message'] as const
export type PushKind = (typeof PUSH_KINDS)[number]

/** It shows on a locked screen, so it holds nothing of a customer's. */
export interface PushMessage {
  title: string
  body: string
  /** The screen of /admin that a tap opens. */
  path: string
  /** A push that is sent twice takes its own place. */
  tag: string
}

/** `GET /api/staff/push`. */
export interface PushStatus {
  /** What a browser subscribes with. */
  publicKey: string
  /** The device of the sign-in that asks. */
  device: {
    endpoint: string
    kinds: PushKind[]
    locale: Locale
    /** Set while the latest push could not be delivered. */
    failedAt: string | null
  } | null
}
