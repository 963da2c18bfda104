import type { StaffOrder } from '@vitrina/shared/sales/staff-views'
import useSWR, { type SWRResponse } from 'swr'
import { live } from '~/admin/live/live'
import type { ApiError } from '~/lib/api-error'

export type OrderProps = { order: StaffOrder }

export function orderApiPath(number: number): string {
  return `/api/staff/orders/${number}`
}

export function useOrder(number: number): SWRResponse<StaffOrder, ApiError> {
  return useSWR<StaffOrder, ApiError>(orderApiPath(number), live('orders'))
}
