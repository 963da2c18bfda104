import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../platform/http/endpoint'
import { readBody } from '../../platform/http/request-input'

const confirmationSchema = z.object({ confirm: z.literal(true) })

export const demoEndpoints: Endpoint[] = [
  endpoint({
    method: 'post',
    path: '/staff/demo/remove',
    access: 'settings',
    handle: async (req) => {
      await readBody(req, confirmationSchema)
      // Loaded only now, since it brings the demo's drawings with it.
      const { removeDemo } = await import('./remove-demo')
      await removeDemo(req)
      return { removed: true }
    },
  }),
]
