import { endpoint } from '../../lib/endpoint'
import { Refusal } from '../../lib/refusal'
import { database } from '../../lib/stored'
import { isReady } from '../setup/data-state'

export const healthEndpoints = [
  endpoint({
    method: 'get',
    path: '/health',
    access: 'anyone',
    handle: async (req) => {
      const ready = await isReady(database(req.payload)).catch(() => false)
      if (!ready) throw new Refusal('unavailable')
      // Through the config, because Next may have loaded a second copy of start-up.ts.
      await req.payload.config.onInit(req.payload)
      return { status: 'ok' }
    },
  }),
]
