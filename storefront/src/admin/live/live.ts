import type { LiveTopic } from '@vitrina/shared/people/live-topics'
import { useEffect } from 'react'
import type { Middleware, SWRConfiguration } from 'swr'
import { useCalmRefresh } from '~/lib/use-calm-refresh'

const screens = new Set<(topic?: string) => void>()

/** Without a topic, anything may have changed. */
export function tellScreens(topic?: string): void {
  screens.forEach((hear) => hear(topic))
}

function following(topics: LiveTopic[]): Middleware {
  return (useSWRNext) =>
    function useFollowing(key, fetcher, config) {
      const swr = useSWRNext(key, fetcher, config)
      const refresh = useCalmRefresh(() => swr.mutate())
      useEffect(() => {
        function hear(topic?: string): void {
          if (!topic || topics.some((each) => each === topic)) refresh()
        }
        screens.add(hear)
        return () => void screens.delete(hear)
      })
      return swr
    }
}

/** SWR's options for data that is fetched again when the shop tells of one of these. */
export function live(...topics: LiveTopic[]): SWRConfiguration {
  // A screen that was left for a moment has heard nothing meanwhile.
  return { use: [following(topics)], dedupingInterval: 0 }
}
