import type { StaffOrderBatch } from '@vitrina/shared/sales/staff-views'
import { useId } from 'react'
import type { SWRResponse } from 'swr'
import useSWRImmutable from 'swr/immutable'
import { api, withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'

/** Read at each opening and never by itself, so that no row moves while someone prints or types. */
export function useBatch(numbers: string): SWRResponse<StaffOrderBatch, ApiError> {
  const path = withQuery('/api/staff/order-batch', { numbers, locale: useLocale() })
  return useSWRImmutable([path, useId()], () => api<StaffOrderBatch>(path))
}
