import { CODE_MINUTES } from '@vitrina/shared/people/sign-in'
import { MINUTE_MS } from '@vitrina/shared/platform/durations'
import { createLocalStore, useLocalStore } from '~/lib/local-store'

// A phone may reload the tab while its owner reads a code, so a sign-in under way is in storage.

type UnderWay<Step> = { useStep: () => Step | undefined; set: (step: Step | undefined) => void }

/** It is forgotten once the shop would no longer take its code. */
export function keepUnderWay<Step>(key: string): UnderWay<Step> {
  type Kept = { step?: Step; since: number }
  const empty: Kept = { since: 0 }
  const store = createLocalStore<Kept>({
    ...{ key, empty },
    parse(stored) {
      const kept = stored as Kept
      return Date.now() - kept.since < CODE_MINUTES * MINUTE_MS ? kept : empty
    },
  })
  return {
    useStep: () => useLocalStore(store).step,
    set: (step) => store.set({ step, since: Date.now() }),
  }
}
