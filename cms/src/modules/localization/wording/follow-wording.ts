import { setTimeout as sleep } from 'node:timers/promises'
import { inEachLocale, type Localized } from '@vitrina/shared/i18n/locales'
import { setOverrides, type Overrides } from '@vitrina/shared/i18n/translate'
import type { Payload } from 'payload'
import { followChanges } from '../../../platform/changes/follow-changes'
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

const RETRY_MS = 1000

let readsBegun = 0
let last = { read: 0, seen: '' }

/** Gives `translate` the editors' latest texts. */
export async function loadWording(payload: Payload): Promise<void> {
  const read = ++readsBegun
  const rows = await readSavedWording(payload)
  // A read that was overtaken would bring old texts back, and no change would follow to mend that.
  if (read < last.read) return
  const seen = JSON.stringify(rows)
  if (seen !== last.seen) setOverrides(usableOverrides(rows))
  last = { read, seen }
}

/** Picks up what any process saves, and keeps the last texts through a database outage. */
export async function followWording(
  payload: Payload,
  untilReady: () => Promise<void>,
): Promise<never> {
  for (;;) {
    try {
      await untilReady()
      const follower = await followChanges(payload)
      // It listens before it reads, so that no change falls in between.
      for (;;) await Promise.all([follower.nextChange('wording'), loadWording(payload)])
    } catch (err) {
      payload.logger.warn({ err, msg: 'Could not follow the wording' })
      await sleep(RETRY_MS, undefined, { ref: false })
    }
  }
}
