import { mkdtempSync, rmSync } from 'node:fs'
import { constants, tmpdir } from 'node:os'
import path from 'node:path'
import { stopAllChildren } from './child'
import { report } from './progress'

const cleanups: (() => void)[] = []
let stopping = false

export function isStopping(): boolean {
  return stopping
}

/** Runs when every child has ended. */
export function onShutdown(cleanup: () => void): void {
  cleanups.unshift(cleanup)
}

export async function shutDown(exitCode: number): Promise<void> {
  if (stopping) return
  stopping = true
  await stopAllChildren()
  for (const cleanup of cleanups) cleanup()
  // Exiting at once would cut short a long result that is going into a pipe.
  process.stdout.write('', () => process.exit(exitCode))
}

/** A server that is told to stop has done its job; anything else that is cut short has failed. */
export function stopOnSignals({ isServer }: { isServer: boolean }): void {
  function stop(signal: NodeJS.Signals): void {
    if (!stopping) report('\nStopping…')
    void shutDown(isServer ? 0 : 128 + constants.signals[signal])
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, stop)
  // A closed terminal or pipe must not crash us half-way through stopping.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

  // npm is our parent (the scripts use `exec`) and passes on every signal but SIGKILL. Whoever
  // kills it means to stop the shop.
  if (process.env.npm_lifecycle_event) {
    const parent = process.ppid
    setInterval(() => process.ppid !== parent && stop('SIGHUP'), 500).unref()
  }
}

/** A folder that lasts as long as the command. */
export function makeScratch(): string {
  const scratch = mkdtempSync(path.join(tmpdir(), 'vitrina-'))
  onShutdown(() => rmSync(scratch, { recursive: true, force: true }))
  return scratch
}
