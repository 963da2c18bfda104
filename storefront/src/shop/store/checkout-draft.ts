import { isRecord } from '@vitrina/shared/platform/is-record'
import { createLocalStore } from '~/lib/local-store'

/** What was typed or chosen, by the field's name. */
export type Draft = Partial<Record<string, string>>

function parseDraft(stored: unknown): Draft {
  const entries = isRecord(stored) ? Object.entries(stored) : []
  return Object.fromEntries(
    entries.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])),
  )
}

export const DRAFT_KEY = 'vitrina.checkout'

const store = createLocalStore<Draft>({ key: DRAFT_KEY, empty: {}, parse: parseDraft })

export const readDraft = (): Draft => store.get()

export function saveDraftValue(name: string, value: string): void {
  store.set({ ...store.get(), [name]: value })
}

export function forgetDraftValue(name: string): void {
  const { [name]: _forgotten, ...rest } = store.get()
  store.set(rest)
}

export const clearDraft = (): void => store.set({})
