import type { Endpoint } from 'payload'

export const exchangeEndpoints: Endpoint[] = []
