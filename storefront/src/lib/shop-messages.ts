import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ParsedMessages } from '@vitrina/shared/i18n/parse-messages'

/** The build writes each language's messages to a file. Under hot reload there are none. */
export const MESSAGE_FILES: Record<Locale, string> | undefined = import.meta.env.MESSAGE_FILES

/** Filled before the first render: with both languages on the server, and one in a browser. */
export const shopMessages: Partial<Record<Locale, ParsedMessages>> = {}

/** For the root's loader. A page leaves them to their file, and a change of language brings them. */
export function messagesToSend({ url }: Request, locale: Locale): ParsedMessages | undefined {
  const isPage = !new URL(url).pathname.endsWith('.data')
  return MESSAGE_FILES && isPage ? undefined : shopMessages[locale]
}

const RETRY_MS = 1000

/** Nothing on the page answers without them, so this outlasts a drop of the signal. */
export async function fetchShopMessages(locale: Locale, file: string): Promise<void> {
  while (!shopMessages[locale]) {
    try {
      shopMessages[locale] = await (await fetch(file)).json()
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
  }
}
