import type { Payload } from 'payload'
import { environment } from '../../lib/environment'
import { startJobs } from '../jobs/start-jobs'
import { followWording, loadWording } from '../wording/follow-wording'

let hasStarted = false

/**
 * Payload's `onInit`, and safe to repeat. After a start that failed, as when the database was away,
 * Payload starts again without it, so the health check calls it too.
 */
export async function startUp(payload: Payload): Promise<void> {
  if (hasStarted) return
  await loadWording(payload)
  if (hasStarted || !environment.isServer) return
  hasStarted = true
  void followWording(payload)
  void startJobs(payload)
}
