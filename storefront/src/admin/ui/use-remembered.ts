import { useMemo } from 'react'
import { createLocalStore, useLocalStore } from '~/lib/local-store'

/** A choice that this device keeps, such as its printer's paper. The first is the default. */
export function useRemembered<Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: Choice) => void] {
  const store = useMemo(() => {
    const [empty] = choices
    const parse = (stored: unknown): Choice => choices.find((each) => each === stored) ?? empty
    return createLocalStore({ key: `vitrina.${name}.v1`, empty, parse })
  }, [name, choices])
  return [useLocalStore(store), store.set]
}
