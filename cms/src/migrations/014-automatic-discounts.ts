import type { PayloadRequest } from 'payload'
import { dropCodeIndex } from '../modules/sales/store/discounts'

/** Every discount had a code, and their index would count two without one as the same. */
export function allowAutomaticDiscounts({ payload }: PayloadRequest): Promise<void> {
  return dropCodeIndex(payload)
}
