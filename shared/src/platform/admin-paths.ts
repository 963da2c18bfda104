// Emails link to these, and those that fail are found by them.

export const adminOrderPath = (number: number | string): string => `/admin/orders/${number}`
export const adminMessagePath = (id: string): string => `/admin/messages?open=${id}`
export const adminCardPath = (id: string): string => `/admin/gift-cards?open=${id}`

export const CONNECTIONS_PATH = '/admin/settings?tab=connections'
export const NOTIFICATIONS_PATH = '/admin/notifications'
