import { constants } from 'node:os'
import { environment } from './environment'

const SIGNALS = ['SIGINT', 'SIGTERM'] as const
const undos = new Set<() => Promise<unknown>>()

function stop(signal: NodeJS.Signals): void {
  const undone = Promise.allSettled([...undos].map((undo) => undo()))
  void undone.then(() => process.exit(128 + constants.signals[signal]))
}

/** Like `finally`, but also when a command is told to stop. A server's signals are its own. */
export async function tidyingUp<Result>(
  work: () => Promise<Result>,
  undo: () => Promise<unknown>,
): Promise<Result> {
  if (undos.size === 0 && !environment.isServer) SIGNALS.forEach((name) => process.once(name, stop))
  undos.add(undo)
  try {
    return await work()
  } finally {
    undos.delete(undo)
    if (undos.size === 0) SIGNALS.forEach((name) => process.off(name, stop))
    await undo()
  }
}
