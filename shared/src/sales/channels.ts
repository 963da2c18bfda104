/** Of a sale that staff record. */
export const STAFF_CHANNELS = ['counter', 'whatsapp', 'instagram'] as const
export type StaffChannel = (typeof STAFF_CHANNELS)[number]

/** Where an order was taken. One from the website is `shop`, whatever link led there. */
export const CHANNELS = ['shop', ...STAFF_CHANNELS] as const
export type Channel = (typeof CHANNELS)[number]
