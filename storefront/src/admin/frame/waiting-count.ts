import { chakra } from '@chakra-ui/react'
import useSWR from 'swr'
import { live } from '../live/live'
import type { Screen } from './screens'

const UNANSWERED_PATH = '/api/messages/count?where[handled][equals]=false'

/** For a screen's link: the messages to answer, if it leads to them. */
export function useWaitingCount({ name }: Screen): number {
  const path = name === 'inbox' ? UNANSWERED_PATH : null
  return useSWR<{ totalDocs: number }>(path, live('messages')).data?.totalDocs ?? 0
}

export const WaitingCount = chakra('span', {
  base: {
    minW: '4.5',
    px: '1',
    bg: 'info.subtle',
    color: 'info',
    borderRadius: 'full',
    fontSize: 'xs',
    fontWeight: 'semibold',
    textAlign: 'center',
  },
})
