import type { Endpoint } from 'payload'

export const exportEndpoints: Endpoint[] = []
