import type { Endpoint } from 'payload'

export const paymentEndpoints: Endpoint[] = []
