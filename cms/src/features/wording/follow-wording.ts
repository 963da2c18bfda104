import { setTimeout as sleep } from 'node:timers/promises'
import { setOverrides } from '@vitrina/shared/messages/translate'
import { usableOverrides } from '@vitrina/shared/wording/usable-overrides'
import type { Payload } from 'payload'
import { storedWording } from './stored-wording'

const LOOK_EVERY_MS = 1000

let lastSeen = ''

/** Gives `translate` the editors' latest texts. */
export async function loadWording(payload: Payload): Promise<void> {
  const rows = await storedWording(payload).find().toArray()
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
