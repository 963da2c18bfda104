import { LOCALES, otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type { UnitStatus } from './unit'

/** A hash of each language's text, empty where there is none. */
export type Hashes = Record<Locale, string>

/** What is remembered of a text. It needs no clock, and no word from whoever changed the text. */
export interface Agreement {
  seen: Hashes
  /** The two texts when they last said the same. */
  agreed: Hashes | null
  /** The language that caught up in an autosave, and is still being typed. */
  catchingUp: Locale | null
}

function differing(before: Hashes | null | undefined, after: Hashes): Locale[] {
  return LOCALES.filter((locale) => before?.[locale] !== after[locale])
}

export function agreeOn(seen: Hashes): Agreement {
  return { seen, agreed: seen, catchingUp: null }
}

/**
 * Takes in the texts as they are now. A change to one language leaves the other behind, and a
 * change to that one then catches up. Texts that are first seen together agree.
 */
export function observe(last: Agreement | undefined, seen: Hashes, isAutosave = false): Agreement {
  const { agreed = null, catchingUp = null } = last ?? {}
  // Someone who clears a field to retype it hasn't withdrawn the text.
  if (!seen.es || !seen.en) {
    return isAutosave ? { seen, agreed, catchingUp } : { seen, agreed: null, catchingUp: null }
  }

  const ahead = differing(agreed, seen).filter((locale) => locale !== catchingUp)
  const bothChanged = differing(agreed, seen).length === LOCALES.length
  if (ahead.length > 0 && !bothChanged) return { seen, agreed, catchingUp: null }

  const [typed = catchingUp, alsoTyped] = bothChanged ? differing(last?.seen, seen) : []
  return { seen, agreed: seen, catchingUp: isAutosave && !alsoTyped ? typed : null }
}

/** Null where the other language has no text to translate. */
export function statusIn(target: Locale, { seen, agreed }: Agreement): UnitStatus | null {
  const source = otherLocale(target)
  if (!seen[source]) return null
  if (!seen[target]) return 'missing'
  return agreed?.[source] === seen[source] ? 'current' : 'outdated'
}
