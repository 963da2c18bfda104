import { startChild, type Program } from '../system/child'

export interface Tally {
  passed: number
  failed: number
  skipped: number
}

export interface Outcome extends Tally {
  output: string
}

/** A check counts as one test. */
export function verdict(succeeded: boolean, output: string): Outcome {
  return { passed: Number(succeeded), failed: Number(!succeeded), skipped: 0, output }
}

export async function check(program: Program): Promise<Outcome> {
  const child = startChild(program)
  return verdict(await child.ended, child.lastLines(Infinity))
}

/** A runner can fail with no test failing: a file that doesn't load, an unhandled rejection. */
export function withTally(run: Outcome, tally: Tally | undefined): Outcome {
  if (!tally) return verdict(false, run.output)
  return { ...tally, failed: Math.max(tally.failed, run.failed), output: run.output }
}

export function combine(outcomes: Outcome[]): Outcome {
  function sum(key: keyof Tally): number {
    return outcomes.reduce((total, outcome) => total + outcome[key], 0)
  }
  const output = outcomes.map((outcome) => outcome.output).join('\n')
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped'), output }
}

export function describeTally({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`
}
