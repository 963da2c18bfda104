import { likelierState } from '@vitrina/shared/people/postal-codes'
import { STATE_NAMES } from '@vitrina/shared/people/states'
import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import type { Translate } from '~/lib/use-t'

/** What to tell staff, before it ships, of an address whose code is usually another state's. */
export function stateDoubt({ address, status }: StaffOrder, t: Translate): string | undefined {
  const likely = address && status === 'processing' && likelierState(address)
  if (!likely) return undefined
  return t('staffOrder.otherState', { code: address.postalCode, likely: STATE_NAMES[likely] })
}
