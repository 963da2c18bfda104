import type { CommandEvent } from '@vitrina/shared/commands/events'
import { createLocalReq, getPayload, type PayloadRequest } from 'payload'
import config from '../payload.config'

export function report(event: CommandEvent): void {
  process.stdout.write(`${JSON.stringify(event)}\n`)
}

/** Says why a command can't go on, in one sentence that tells the person what to do. */
export class CommandRefusal extends Error {}

/** Runs a command against the database and exits, which Payload's connections would not let it. */
export async function runCommand(command: (req: PayloadRequest) => Promise<void>): Promise<void> {
  let status = 0
  try {
    await command(await createLocalReq({}, await getPayload({ config })))
  } catch (error) {
    if (error instanceof CommandRefusal) report({ type: 'refused', message: error.message })
    else console.error(error)
    status = 1
  }
  process.stdout.write('', () => process.exit(status))
}
