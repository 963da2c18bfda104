import { livingProcesses } from '../bootstrap/process-records.js'
import { signalGroup, STOP_PATIENCE_MS } from './child'
import { step } from './progress'
import { waitUntil } from './wait-until'

/** Ends whatever a killed command recorded in this folder and left running. */
export async function stopOrphans(folder: string): Promise<void> {
  if (livingProcesses(folder).length === 0) return
  await step('Stopping what the last run left behind', async () => {
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      for (const pid of livingProcesses(folder)) signalGroup(pid, signal)
      await waitUntil(() => livingProcesses(folder).length === 0, STOP_PATIENCE_MS)
    }
  })
}
