import type { Endpoint } from 'payload'

export const demoEndpoints: Endpoint[] = []
