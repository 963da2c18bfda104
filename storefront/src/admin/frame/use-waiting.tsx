import { chakra } from '@chakra-ui/react'
import type { ReactNode } from 'react'
import useSWR from 'swr'
import { useT } from '~/lib/use-t'
import { live } from '../live/live'
import type { Screen } from './screens'

const UNANSWERED_PATH = '/api/messages/count?where[handled][equals]=false'

const Count = chakra('span', {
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

type Waiting = { badge?: ReactNode; description?: string }

/** For a screen's link: the messages to answer, if it leads to them. */
export function useWaiting({ name }: Screen): Waiting {
  const t = useT()
  const path = name === 'inbox' ? UNANSWERED_PATH : null
  const count = useSWR<{ totalDocs: number }>(path, live('messages')).data?.totalDocs
  if (!count) return {}
  return {
    badge: <Count aria-hidden>{count}</Count>,
    description: `${count} ${t('dashboard.attention.messages', { count })}`,
  }
}
