import type { Endpoint } from 'payload'

export const twoFactorEndpoints: Endpoint[] = []
