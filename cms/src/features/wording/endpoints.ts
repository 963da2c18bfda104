import type { Endpoint } from 'payload'

export const wordingEndpoints: Endpoint[] = []
