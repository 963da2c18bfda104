import type { Endpoint } from 'payload'

export const counterEndpoints: Endpoint[] = []
