import { LOCALES } from '@vitrina/shared/i18n/locales'
import { environment } from '../../../platform/process/environment'
import type { Redirect } from '../store/redirects'
import { isReserved, parseAddress, readFrom, readTo } from './addresses'
import { follow } from './follow-address'
import type { SiteMap } from './site-map'

/** Its message is `import.problem.CODE`, in a form as in a file. */
export interface Fault {
  field: keyof Redirect
  code: 'redirectFrom' | 'redirectTo' | 'redirectReserved' | 'redirectLive' | 'redirectLoop'
}

export const isFault = (read: Redirect | Fault): read is Fault => 'code' in read

/** A row may give the old shop's whole address in both columns, so that site counts as this one. */
export function readRedirect(typed: Partial<Record<keyof Redirect, unknown>>): Redirect | Fault {
  const from = readFrom(typed.from)
  if (!from) return { field: 'from', code: 'redirectFrom' }
  if (isReserved(parseAddress(from).path)) return { field: 'from', code: 'redirectReserved' }
  const to = readTo(typed.to, [environment.publicUrl, typed.from])
  return to ? { from, to } : { field: 'to', code: 'redirectTo' }
}

/** Why the shop can't have this redirect. `replaced` is the `from` of the one that it is to replace. */
export async function faultOf(
  site: SiteMap,
  { from, to }: Redirect,
  replaced?: string,
): Promise<Fault | undefined> {
  const start = parseAddress(from)
  if (from !== replaced && (await site.hasPage(start.path)))
    return { field: 'from', code: 'redirectLive' }

  const withIt: SiteMap = {
    ...site,
    targetOf: async (path) =>
      path === from ? to : path === replaced ? undefined : site.targetOf(path),
  }
  // One that names no language serves them all, and each may have redirects of its own.
  for (const locale of start.locale ? [start.locale] : [undefined, ...LOCALES]) {
    const { finds } = await follow(withIt, { ...start, locale })
    if (finds === 'loop') return { field: 'to', code: 'redirectLoop' }
  }
  return undefined
}
