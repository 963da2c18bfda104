import type { LiveTopic } from '@vitrina/shared/people/live-topics'
import { useEffect } from 'react'
import type { Middleware, SWRConfiguration } from 'swr'
import { useCalmRefresh } from '~/lib/use-calm-refresh'

const screens = new Set<(topic?: string) => void>()

/** Without a topic, anything may have changed. */
export function tellScreens(topic?: string): void {
  screens.forEach((hear) => hear(topic))
}

function following(topics: LiveTopic[], isInDialog: boolean): SWRConfiguration {
  const middleware: Middleware = (useSWRNext) =>
    function useFollowing(key, fetcher, config) {
      const swr = useSWRNext(key, fetcher, config)
      const refresh = useCalmRefresh(() => swr.mutate(), isInDialog)
      useEffect(() => {
        function hear(topic?: string): void {
          if (!topic || topics.some((each) => each === topic)) refresh()
        }
        screens.add(hear)
        return () => void screens.delete(hear)
      })
      return swr
    }
  // A screen that was left for a moment has heard nothing meanwhile.
  return { use: [middleware], dedupingInterval: 0 }
}

/** SWR's options for data that is fetched again when the shop tells of one of these. */
export const live = (...topics: LiveTopic[]): SWRConfiguration => following(topics, false)

/** The same for what an open dialog shows, and no field of it goes by. */
export const liveInDialog = (topic: LiveTopic): SWRConfiguration => following([topic], true)
