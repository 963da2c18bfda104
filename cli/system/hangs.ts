import { setTimeout as sleep } from 'node:timers/promises'
import { signalGroup, type Child } from './child'
import { report } from './progress'
import { isStopping } from './shutdown'

export interface Vitals {
  /** Whether it gave any answer at all. */
  answers: (signal: AbortSignal) => Promise<boolean>
  /** Whether its silence is some other server's fault. */
  isExcused?: () => Promise<boolean>
}

/** In rounds and not in time, so that a machine that slept finds no one guilty. */
export interface Patience {
  roundMs: number
  rounds: number
  /** Until its first answer. A database may have a journal to replay. */
  startingRounds: number
}

const PATIENCE: Patience = { roundMs: 2000, rounds: 15, startingRounds: 150 }

/** Kills a server that has stopped answering. It stops watching when the server ends. */
export async function killIfHung(
  child: Child,
  { answers, isExcused }: Vitals,
  { roundMs, rounds, startingRounds } = PATIENCE,
): Promise<void> {
  let missed = 0
  let allowed = startingRounds

  async function ask(): Promise<void> {
    if (!(await answers(AbortSignal.timeout(rounds * roundMs)).catch(() => false))) return
    missed = 0
    allowed = rounds
  }

  while (!child.hasEnded() && !isStopping()) {
    if (missed >= allowed && child.pid) {
      report(`${child.name} has not answered for ${(missed * roundMs) / 1000} s.`)
      return signalGroup(child.pid, 'SIGKILL')
    }
    missed++
    void ask()
    await sleep(roundMs, undefined, { ref: false })
    if (missed > 0 && (await isExcused?.())) missed = 0
  }
}
