import type { FailedEmailPage } from '@vitrina/shared/platform/mailbox-views'
import useSWR, { useSWRConfig } from 'swr'
import { live } from '~/admin/live/live'
import { withQuery } from '~/lib/api'

export const FAILED_EMAILS_PATH = '/api/staff/failed-emails'
export const FAILED_EMAILS_SCREEN = '/admin/failed-emails'

/** The newest, or those of one order or message. */
export function useFailedEmails(about?: string): FailedEmailPage | undefined {
  return useSWR<FailedEmailPage>(withQuery(FAILED_EMAILS_PATH, { about }), live('failed-emails'))
    .data
}

export function useRefreshFailedEmails(): () => Promise<unknown> {
  const { mutate } = useSWRConfig()
  return () => mutate((key) => typeof key === 'string' && key.startsWith(FAILED_EMAILS_PATH))
}
