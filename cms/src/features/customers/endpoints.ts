import type { Endpoint } from 'payload'

export const customerEndpoints: Endpoint[] = []
