import { asRecord } from '@vitrina/shared/platform/is-record'
import { createLocalStore } from '~/lib/local-store'

export const VISIT_KEY = 'vitrina.visit'

/** Only `noteVisit` writes it. */
const store = createLocalStore({ key: VISIT_KEY, empty: {}, parse: asRecord })

/** How this browser last came to the shop from outside, if that was lately. The shop checks it. */
export function recentVisit(): unknown {
  const { visit, until } = store.get()
  return Number(until) > Date.now() ? visit : undefined
}
