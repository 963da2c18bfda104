import type { PayloadRequest } from 'payload'
import { fillChannels } from '../modules/sales/store/orders'

/** Orders did not say whether they came from the shop or from the counter. */
export function addOrderChannels({ payload }: PayloadRequest): Promise<void> {
  return fillChannels(payload)
}
