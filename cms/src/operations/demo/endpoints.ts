import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../platform/http/endpoint'
import { readBody } from '../../platform/http/request-input'
import { findTrialOrders } from './remove-orders'

const confirmationSchema = z.object({
  confirm: z.literal(true),
  /** The numbers of those that go too. */
  trialOrders: z.array(z.int()).max(10_000).default([]),
})

export const demoEndpoints: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/staff/demo/trial-orders',
    access: 'settings',
    handle: async (req) => ({ numbers: await findTrialOrders(req) }),
  }),
  endpoint({
    method: 'post',
    path: '/staff/demo/remove',
    access: 'settings',
    handle: async (req) => {
      const { trialOrders } = await readBody(req, confirmationSchema)
      // Loaded only now, since it brings the demo's drawings with it.
      const { removeDemo } = await import('./remove-demo')
      await removeDemo(req, trialOrders)
      return { removed: true }
    },
  }),
]
