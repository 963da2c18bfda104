const lastInLine = new Map<string, Promise<unknown>>()

/** Waits for this process's earlier work on any of the same keys. */
export async function inTurn<Result>(keys: string[], work: () => Promise<Result>): Promise<Result> {
  const turn = Promise.allSettled(keys.map((key) => lastInLine.get(key))).then(work)
  for (const key of keys) lastInLine.set(key, turn)
  try {
    return await turn
  } finally {
    for (const key of keys) if (lastInLine.get(key) === turn) lastInLine.delete(key)
  }
}
