import { withQuery } from '~/lib/api'

const HOME = '/admin'
const LOGIN = '/admin/login'
const STAFF_PAGE = /^\/(admin|cms)(?!\/log(in|out))(\/[\w-]+)*\/?(\?.*)?$/i

export function loginPath(wanted: string): string {
  return withQuery(LOGIN, { next: wanted !== HOME && wanted })
}

/** Where to go after signing in. Anyone can write `next`, so only a page for staff is taken. */
export function returnPath(next: string | null): string {
  return next && STAFF_PAGE.test(next) ? next : HOME
}
