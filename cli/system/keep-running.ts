import { setTimeout as sleep } from 'node:timers/promises'
import type { Child } from './child'
import { report } from './progress'
import { childFailure } from './run'
import { isStopping } from './shutdown'

export interface RestartPolicy {
  /** The pause after each of a run of quick deaths. One more than these is a crash loop. */
  pausesMs: number[]
  /** A life this long ends the run. */
  steadyMs: number
}

// Steady is less than a job's lease, so a job that keeps killing the CMS is given up before it is.
export const RESTARTS: RestartPolicy = {
  pausesMs: [500, 1000, 2000, 4000, 8000, 16_000],
  steadyMs: 20_000,
}

/** Starts a server again whenever it ends. Fails on a crash loop, or once Vitrina is stopping. */
export async function keepRunning(
  first: Child,
  { pausesMs, steadyMs } = RESTARTS,
  watch?: (child: Child) => Promise<void>,
): Promise<never> {
  let deaths = 0
  for (let child = first; ; child = child.startAgain()) {
    const start = performance.now()
    void watch?.(child)
    await child.ended
    if (performance.now() - start >= steadyMs) deaths = 0

    const pause = pausesMs[deaths++]
    if (isStopping()) throw childFailure(child, 'was stopped')
    if (pause === undefined) throw childFailure(child, `stopped ${deaths} times in a row`)
    report(`${child.name} stopped. ${child.lastLines(1)} Starting it again in ${pause / 1000} s.`)
    await sleep(pause)
  }
}
