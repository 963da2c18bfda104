import type { Endpoint } from 'payload'

export const mediaEndpoints: Endpoint[] = []
