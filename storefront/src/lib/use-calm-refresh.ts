import { useEffect, useState } from 'react'

const LOOK_AGAIN_MS = 250
/** After a refresh it rests for three times as long as that took, so a rush costs the shop little. */
const REST = { times: 3, leastMs: 1000, mostMs: 10_000 }

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** A refresh could take away the row that opened a dialog, or change what its form goes by. */
const isPersonBusy = (): boolean =>
  document.querySelector('dialog[open], [data-keeps-still]') !== null

type Refresher = { refresh?: () => Promise<unknown>; ask: () => void }

function createRefresher(isInDialog: boolean): Refresher {
  let isAsked = false
  let isWorking = false

  async function work(): Promise<void> {
    isWorking = true
    while (isAsked && refresher.refresh) {
      if (!isInDialog && isPersonBusy()) {
        await sleep(LOOK_AGAIN_MS)
        continue
      }
      isAsked = false
      const began = performance.now()
      await refresher.refresh()
      const rest = REST.times * (performance.now() - began)
      await sleep(Math.min(Math.max(rest, REST.leastMs), REST.mostMs))
    }
    isWorking = false
  }

  const refresher: Refresher = {
    ask() {
      isAsked = true
      if (!isWorking) void work()
    },
  }
  return refresher
}

/**
 * For refreshes that the person did not ask for. The first runs at once, those that follow become
 * one, and none runs under an open dialog or an element marked `data-keeps-still`, unless it is
 * for what that dialog shows.
 */
export function useCalmRefresh(refresh: () => Promise<unknown>, isInDialog = false): () => void {
  const [refresher] = useState(() => createRefresher(isInDialog))
  useEffect(() => {
    refresher.refresh = refresh
    return () => void delete refresher.refresh
  })
  return refresher.ask
}
