import { endpoint } from '../../lib/endpoint'
import { showSite } from './show-site'

export const settingsEndpoints = [
  endpoint({ method: 'get', path: '/shop/site', access: 'anyone', handle: showSite }),
]
