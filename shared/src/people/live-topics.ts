import { can, type Permission, type Role } from './roles'

/** What /admin hears of, and the permission that it takes. */
const TOPICS = {
  /** With their payments, receipts and refunds. */
  orders: 'sales',
  tills: 'sales',
  stock: 'catalog',
  products: 'catalog',
  messages: 'sales',
  reviews: 'sales',
  'failed-emails': 'sales',
  mailbox: 'team',
  'missing-pages': 'catalog',
} as const satisfies Record<string, Permission>

export type LiveTopic = keyof typeof TOPICS

export function topicsFor(person: { role: Role }): LiveTopic[] {
  return (Object.keys(TOPICS) as LiveTopic[]).filter((topic) => can(person, TOPICS[topic]))
}
