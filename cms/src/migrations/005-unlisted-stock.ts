import type { PayloadRequest } from 'payload'
import { slimListings } from '../modules/catalog/store/listings'

/** Outside the migration's transaction, where no index can be dropped. Repeating it does no harm. */
export function unlistStock({ payload }: PayloadRequest): Promise<void> {
  return slimListings(payload)
}
