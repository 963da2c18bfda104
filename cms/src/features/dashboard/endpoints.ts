import type { Endpoint } from 'payload'

export const dashboardEndpoints: Endpoint[] = []
