export const PAYMENT_METHODS = [
  'in-store',
  'transfer',
  'whatsapp',
  'card',
  'oxxo',
  'paypal',
] as const
export type PaymentMethod = (typeof PAYMENT_METHODS)[number]
