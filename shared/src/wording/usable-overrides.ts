import { inEachLocale, type Localized } from '../i18n/locales'
import type { Overrides } from '../messages/translate'
import { checkWording } from './check-wording'
import { builtInTexts } from './overridable'

/** An upgrade may drop a message or change its placeholders. The built-in text then stands. */
export function usableOverrides(rows: { key: string; text?: Localized }[]): Overrides {
  return inEachLocale((locale) =>
    Object.fromEntries(
      rows.flatMap(({ key, text }) => {
        const [written, builtIn] = [text?.[locale], builtInTexts(key)]
        return written && builtIn && !checkWording(written, builtIn, locale) ? [[key, written]] : []
      }),
    ),
  )
}
