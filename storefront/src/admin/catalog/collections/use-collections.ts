import type { StaffCollectionList } from '@vitrina/shared/catalog/staff-collections'
import useSWR, { type SWRResponse } from 'swr'
import type { ApiError } from '~/lib/api-error'

export const COLLECTIONS_PATH = '/api/staff/collections'

export function useCollections(): SWRResponse<StaffCollectionList, ApiError> {
  return useSWR<StaffCollectionList, ApiError>(COLLECTIONS_PATH, { dedupingInterval: 0 })
}
