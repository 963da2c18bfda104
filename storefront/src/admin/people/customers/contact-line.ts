import type { CustomerRow } from '@vitrina/shared/people/customer-views'
import { displayPhone } from '@vitrina/shared/people/phone-links'

export function contactLine({ email, phone }: CustomerRow): string {
  return [email, phone && displayPhone(phone)].filter(Boolean).join(' · ')
}
