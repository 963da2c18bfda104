import type { StaffShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import useSWR, { useSWRConfig, type SWRResponse } from 'swr'
import type { ApiError } from '~/lib/api-error'

export const METHODS_PATH = '/api/staff/shipping-methods'

export function useMethods(): SWRResponse<{ items: StaffShippingMethod[] }, ApiError> {
  return useSWR(METHODS_PATH)
}

/** The counter reads the methods from the site's settings. */
export function useRefreshMethods(): () => Promise<unknown> {
  const { mutate } = useSWRConfig()
  return () => mutate((key) => key === METHODS_PATH || String(key).startsWith('/api/shop/site'))
}
