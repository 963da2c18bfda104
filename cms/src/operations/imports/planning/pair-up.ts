/** Two things are alike when they share a key. */
export interface Likeness<Given, Saved> {
  given: (given: Given) => (string | null | undefined)[]
  saved: (saved: Saved) => (string | null | undefined)[]
  /** Rules out a pair, though they share a key. */
  allows?: (given: Given, saved: Saved) => boolean
}

/** For keys that both sides give in the same way. */
export function byBoth<Side>(keysOf: Likeness<Side, Side>['given']): Likeness<Side, Side> {
  return { given: keysOf, saved: keysOf }
}

/** A key that more than these share tells none apart, and comparing them all would take long. */
const CROWD = 100
const ROUNDS = 2

/** For each of `given`, those of `saved` that are like it. */
export function findAlike<Given, Saved>(
  given: Given[],
  saved: Saved[],
  { allows = () => true, ...keysOf }: Likeness<Given, Saved>,
): Map<Given, Saved[]> {
  const byKey = new Map<string, Saved[]>()
  for (const each of given.length > 0 ? saved : []) {
    for (const key of keysOf.saved(each))
      if (key && !byKey.get(key)?.push(each)) byKey.set(key, [each])
  }
  for (const [key, sharing] of byKey) if (sharing.length > CROWD) byKey.delete(key)
  return new Map(
    given.map((each) => {
      const sharing = new Set(keysOf.given(each).flatMap((key) => byKey.get(key ?? '') ?? []))
      return [each, [...sharing].filter((other) => allows(each, other))]
    }),
  )
}

/**
 * Pairs what a file gives with what the shop has, by one likeness after another. A likeness pairs
 * two only if neither is like any other that is still free: otherwise it doesn't say which is meant.
 */
export function pairUp<Given, Saved, By extends string>(
  given: Given[],
  saved: Saved[],
  likenesses: Record<By, Likeness<Given, Saved>>,
): Map<Given, { saved: Saved; by: By }> {
  const pairs = new Map<Given, { saved: Saved; by: By }>()
  const free = new Set(saved)

  function pairBy(by: By): void {
    if (free.size === 0 || pairs.size === given.length) return
    const unpaired = given.filter((each) => !pairs.has(each))
    const alike = findAlike(unpaired, [...free], likenesses[by])
    const claims = new Map<Saved, number>()
    for (const each of [...alike.values()].flat()) claims.set(each, (claims.get(each) ?? 0) + 1)
    for (const [each, [match, other]] of alike) {
      if (!match || other || claims.get(match) !== 1) continue
      pairs.set(each, { saved: match, by })
      free.delete(match)
    }
  }

  // A pair may settle a doubt of an earlier likeness, which a second import would find settled.
  for (let round = 0; round < ROUNDS; round++) {
    for (const by of Object.keys(likenesses) as By[]) pairBy(by)
  }
  return pairs
}
