import { useSyncExternalStore } from 'react'

const neverChanges = () => (): void => undefined

/** False until the browser takes over: tells "nothing stored" from "not read yet". */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
}
