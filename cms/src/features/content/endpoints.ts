import { endpoint } from '../../lib/endpoint'
import { showHome } from './show-home'

export const contentEndpoints = [
  endpoint({ method: 'get', path: '/shop/home', access: 'anyone', handle: showHome }),
]
