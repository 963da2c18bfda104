import type { CommandEvent } from '@vitrina/shared/platform/command-events'

export function report(event: CommandEvent): void {
  process.stdout.write(`${JSON.stringify(event)}\n`)
}

/** At most once a second, since a person may be reading these lines as they are. */
export function reportProgress(step: string): (done: number, total: number) => void {
  let last = performance.now()
  return (done, total) => {
    if (performance.now() - last < 1000) return
    last = performance.now()
    report({ type: 'progress', step, done, total })
  }
}

/** Says why a command can't go on, in one sentence that tells the person what to do. */
export class CommandRefusal extends Error {}

/** Runs a command and exits, which open connections would not let it. */
export async function runAndExit(command: () => Promise<void>): Promise<void> {
  let status = 0
  try {
    await command()
  } catch (error) {
    if (error instanceof CommandRefusal) report({ type: 'refused', message: error.message })
    else console.error(error)
    status = 1
  }
  process.stdout.write('', () => process.exit(status))
}
