import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import useSWR, { type SWRResponse } from 'swr'
import type { ApiError } from '~/lib/api-error'

/** A provider or a colleague may change the order while it is open. */
const REFRESH_MS = 10_000

export type OrderProps = { order: StaffOrder }

export function orderApiPath(number: number): string {
  return `/api/staff/orders/${number}`
}

export function useOrder(number: number): SWRResponse<StaffOrder, ApiError> {
  return useSWR<StaffOrder, ApiError>(orderApiPath(number), { refreshInterval: REFRESH_MS })
}
