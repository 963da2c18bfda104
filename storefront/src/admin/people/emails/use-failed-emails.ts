import type { FailedEmailPage } from '@vitrina/shared/platform/mailbox-views'
import useSWR, { useSWRConfig } from 'swr'
import { withQuery } from '~/lib/api'

export const FAILED_EMAILS_PATH = '/api/staff/failed-emails'
export const FAILED_EMAILS_SCREEN = '/admin/failed-emails'

/** An email goes out, or fails, a moment after the request that queued it is answered. */
export const WATCHING = { refreshInterval: 4000 }

/** The newest, or those of one order or message. */
export function useFailedEmails(about?: string): FailedEmailPage | undefined {
  return useSWR<FailedEmailPage>(withQuery(FAILED_EMAILS_PATH, { about }), WATCHING).data
}

export function useRefreshFailedEmails(): () => Promise<unknown> {
  const { mutate } = useSWRConfig()
  return () => mutate((key) => typeof key === 'string' && key.startsWith(FAILED_EMAILS_PATH))
}
