import type { Endpoint } from 'payload'

export const teamEndpoints: Endpoint[] = []
