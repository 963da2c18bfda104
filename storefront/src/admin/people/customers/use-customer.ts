import type { CustomerView } from '@vitrina/shared/people/customer-views'
import useSWR, { type SWRResponse } from 'swr'
import type { ApiError } from '~/lib/api-error'

export type CustomerProps = { customer: CustomerView }

export function customerApiPath(id: string): string {
  return `/api/staff/customers/${encodeURIComponent(id)}`
}

export function useCustomer(id: string): SWRResponse<CustomerView, ApiError> {
  return useSWR<CustomerView, ApiError>(customerApiPath(id))
}
