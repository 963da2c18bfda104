import type { DeliveryMethod } from '@vitrina/shared/orders/delivery'
import type { PaymentMethod } from '@vitrina/shared/orders/payment-methods'
import type { Setting } from '../../payload-types'
import { bankDetails } from '../settings/read-settings'

export function offeredPayments(settings: Setting, delivery: DeliveryMethod): PaymentMethod[] {
  const methods: PaymentMethod[] = []
  if (settings.payment?.transfer && bankDetails(settings)) methods.push('transfer')
  if (settings.payment?.inStore && delivery === 'pickup') methods.push('in-store')
  return methods
}
