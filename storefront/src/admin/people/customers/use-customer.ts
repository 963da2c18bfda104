import type { CustomerView } from '@vitrina/shared/people/customer-views'
import useSWR, { useSWRConfig, type SWRResponse } from 'swr'
import { useSend } from '~/forms/use-send'
import type { ApiError } from '~/lib/api-error'

export type CustomerProps = { customer: CustomerView }

export function customerApiPath(id: string): string {
  return `/api/staff/customers/${encodeURIComponent(id)}`
}

export function useCustomer(id: string): SWRResponse<CustomerView, ApiError> {
  return useSWR<CustomerView, ApiError>(customerApiPath(id))
}

/** `path` follows the customer's own. */
type CustomerChange<Body> = {
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  path?: string
  body?: Body
}

/** Sends a change, and shows the customer as the shop then has them. */
export function useCustomerChange<Body = object>(
  id: string,
  onSaved?: (customer: CustomerView) => void,
): ReturnType<typeof useSend<CustomerChange<Body>>> {
  const { mutate } = useSWRConfig()
  return useSend(async (api, { path = '', ...request }: CustomerChange<Body>) => {
    const customer = await api<CustomerView>(customerApiPath(id) + path, request)
    await mutate(customerApiPath(id), customer, { revalidate: false })
    onSaved?.(customer)
  })
}
