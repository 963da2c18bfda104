import { CHANGES_PATH } from '@vitrina/shared/cache/cache-tags'
import { endpoint } from '../../lib/endpoint'
import { streamChanges } from './stream-changes'

export const changeEndpoints = [
  // The storefront server passes nothing under /api/internal on, so only it can ask for this.
  endpoint({ method: 'get', path: CHANGES_PATH, access: 'anyone', handle: streamChanges }),
]
