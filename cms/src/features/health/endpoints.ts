import { endpoint } from '../../lib/endpoint'
import { Refusal } from '../../lib/refusal'
import { isMigrated } from '../setup/run-migrations'

export const healthEndpoints = [
  endpoint({
    method: 'get',
    path: '/health',
    access: 'anyone',
    handle: async (req) => {
      const ready = await isMigrated(req.payload).catch(() => false)
      if (!ready) throw new Refusal('unavailable')
      return { status: 'ok' }
    },
  }),
]
