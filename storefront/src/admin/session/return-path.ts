import { withQuery } from '~/lib/api'

const HOME = '/admin/products'
const LOGIN = '/admin/login'

export function loginPath(wanted: string): string {
  return withQuery(LOGIN, { next: wanted !== HOME && wanted })
}

/** Where to go after signing in. Anyone can write `next`, so only a staff screen is taken. */
export function returnPath(next: string | null): string {
  const isStaffScreen = next && /^\/admin(\/[\w-]+)*\/?(\?.*)?$/.test(next)
  return isStaffScreen && !next.startsWith(LOGIN) ? next : HOME
}
