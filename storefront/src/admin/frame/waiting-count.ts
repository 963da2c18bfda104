import useSWR from 'swr'
import { live } from '../live/live'
import type { Screen } from './screens'

const UNANSWERED_PATH = '/api/messages/count?where[handled][equals]=false'

/** What waits at a screen, for its link. Only Messages has a count. */
export type CountAt = (screen: Screen) => number

const isInbox = ({ name }: Screen): boolean => name === 'inbox'

export function useWaitingCounts(screens: Screen[]): CountAt {
  const path = screens.some(isInbox) ? UNANSWERED_PATH : null
  const unanswered = useSWR<{ totalDocs: number }>(path, live('messages')).data?.totalDocs ?? 0
  return (screen) => (isInbox(screen) ? unanswered : 0)
}
