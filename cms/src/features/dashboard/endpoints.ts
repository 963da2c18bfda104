import { periodSchema } from '@vitrina/shared/dashboard/periods'
import type { Endpoint } from 'payload'
import { endpoint } from '../../lib/endpoint'
import { readQuery } from '../../lib/request-input'
import { showDashboard } from './show-dashboard'

export const dashboardEndpoints: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/staff/dashboard',
    access: 'sales',
    handle: (req) => showDashboard(req, readQuery(req, periodSchema)),
  }),
]
