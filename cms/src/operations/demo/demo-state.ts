import type { Payload } from 'payload'

const STATE_KEY = 'demo-seed'

interface DemoState {
  /** Nothing more is to be seeded. */
  finished: boolean
  removed?: boolean
}

/** Null in a shop that never had the demo. */
export function readDemoState(payload: Payload): Promise<DemoState | null> {
  return payload.kv.get<DemoState>(STATE_KEY)
}

export function saveDemoState(payload: Payload, state: DemoState): Promise<void> {
  return payload.kv.set(STATE_KEY, state)
}

export async function hasDemo(payload: Payload): Promise<boolean> {
  const state = await readDemoState(payload)
  return state !== null && !state.removed
}
