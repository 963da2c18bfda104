import type { SignUpPlace } from '@vitrina/shared/people/customer-views'
import type { ReactElement } from 'react'
import { EmailForm } from './email-form'

export function NewsletterForm({ place }: { place: SignUpPlace }): ReactElement {
  return <EmailForm of="newsletter" path="/api/shop/newsletter" body={{ place }} variant="accent" />
}
