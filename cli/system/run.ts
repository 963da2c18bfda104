import { startChild, type Child, type Program } from './child'
import { Failure } from './failure'
import { waitUntil } from './wait-until'

const READY_PATIENCE_MS = 300_000

export function childFailure(child: Child, what: string): Failure {
  return new Failure(`${child.lastLines(40)}\n\n${child.name} ${what}; its last output is above.`)
}

export async function run(program: Program): Promise<void> {
  const child = startChild(program)
  if (!(await child.ended)) throw childFailure(child, 'failed')
}

export async function waitUntilReady(child: Child, isReady: () => Promise<boolean>): Promise<void> {
  const inTime = await waitUntil(() => child.hasEnded() || isReady(), READY_PATIENCE_MS)
  if (child.hasEnded()) throw childFailure(child, 'stopped while starting')
  if (!inTime) throw childFailure(child, 'did not become ready')
}
