import { setTimeout as sleep } from 'node:timers/promises'
import { inEachLocale, type Localized } from '@vitrina/shared/i18n/locales'
import { setOverrides, type Overrides } from '@vitrina/shared/i18n/translate'
import type { Payload } from 'payload'
import { readSavedWording } from '../store/wording'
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

const LOOK_EVERY_MS = 1000

let lastSeen = ''

/** Gives `translate` the editors' latest texts. */
export async function loadWording(payload: Payload): Promise<void> {
  const rows = await readSavedWording(payload)
  const seen = JSON.stringify(rows)
  if (seen !== lastSeen) setOverrides(usableOverrides(rows))
  lastSeen = seen
}

/** Picks up what any process saves, and keeps the last texts through a database outage. */
export async function followWording(payload: Payload): Promise<never> {
  for (;;) {
    await sleep(LOOK_EVERY_MS, undefined, { ref: false })
    await loadWording(payload).catch((err: unknown) => {
      payload.logger.error({ err, msg: 'Could not read the wording' })
    })
  }
}
