import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { z } from 'zod'

export type WordingArea = 'shop' | 'email'

/** A message that editors may change. */
export interface Wording {
  id: string
  area: WordingArea
  builtIn: Record<Locale, string>
  /** Null where the built-in text stands. One language never falls back to the other. */
  override: Record<Locale, string | null>
}

/** A language that is left out stays as it is, and a blank or null one is reset. */
export const wordingChangeSchema = z.object({
  texts: z.partialRecord(z.enum(LOCALES), z.string().nullable()),
})
