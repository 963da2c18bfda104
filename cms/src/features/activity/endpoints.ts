import { ACTIVITY_KINDS } from '@vitrina/shared/activity/activity'
import { z } from 'zod'
import { endpoint } from '../../lib/endpoint'
import { pagingSchema } from '../../lib/paging'
import { readQuery } from '../../lib/request-input'
import { listActivity } from './activity-log'

const querySchema = pagingSchema.extend({ kind: z.enum(ACTIVITY_KINDS).optional() })

export const activityEndpoints = [
  endpoint({
    method: 'get',
    path: '/staff/activity',
    access: 'team',
    handle: (req) => listActivity(req.payload, readQuery(req, querySchema)),
  }),
]
