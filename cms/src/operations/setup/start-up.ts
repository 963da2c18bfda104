import type { Payload } from 'payload'
import { guardScheduledPublishing } from '../../modules/content/schedules/guard-scheduled-publishing'
import { followWording, loadWording } from '../../modules/localization/wording/follow-wording'
import { databaseOf } from '../../platform/database/connection'
import { endpoint } from '../../platform/http/endpoint'
import { Refusal } from '../../platform/http/refusal'
import { startJobs } from '../../platform/jobs/start-jobs'
import { environment } from '../../platform/process/environment'
import { isReady, untilReady } from '../upkeep/data-state'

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
  guardScheduledPublishing(payload)
  // The server starts beside the migrations, which may yet refuse the data.
  const untilMigrated = (): Promise<void> => untilReady(databaseOf(payload))
  void followWording(payload, untilMigrated)
  void startJobs(payload, untilMigrated)
}

export const healthEndpoints = [
  endpoint({
    method: 'get',
    path: '/health',
    access: 'anyone',
    handle: async (req) => {
      const ready = await isReady(databaseOf(req.payload)).catch(() => false)
      if (!ready) throw new Refusal('unavailable')
      // Through the config, because Next may have loaded a second copy of this file.
      await req.payload.config.onInit(req.payload)
      return { status: 'ok' }
    },
  }),
]
