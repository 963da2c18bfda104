import { createLocalReq, getPayload, type PayloadRequest } from 'payload'
import config from '../payload.config'
import { runAndExit } from '../platform/process/command-events'

/** Runs a command that needs Payload. */
export function runCommand(command: (req: PayloadRequest) => Promise<void>): Promise<void> {
  return runAndExit(async () => command(await createLocalReq({}, await getPayload({ config }))))
}
