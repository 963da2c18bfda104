import { expect, it, onTestFinished, vi } from 'vitest'
import { scratch } from '../testing/scratch'
import { startChild } from './child'
import { killIfHung } from './hangs'
import { keepRunning } from './keep-running'

vi.mock('./progress')

const PATIENCE = { roundMs: 1, rounds: 3, startingRounds: 30 }
const never = () => new Promise<boolean>(() => {})

function server() {
  const child = startChild({
    name: 'The CMS',
    command: ['sleep', '60'],
    cwd: scratch(),
    env: process.env,
  })
  onTestFinished(child.stop)
  return child
}

it('kills a server that stops answering, even a frozen one', async () => {
  const child = server()
  process.kill(child.pid, 'SIGSTOP')
  const answers = vi.fn(never).mockResolvedValueOnce(true)
  await killIfHung(child, { answers }, PATIENCE)
  await child.ended
  expect(child.lastLines(1)).toBe('Ended by SIGKILL.')
})

it('waits longer for its first answer, and forgets the silence before each', async () => {
  const child = server()
  let asked = 0
  const answers = async () => ++asked > 20 && asked % 3 === 0
  void killIfHung(child, { answers }, PATIENCE)
  await vi.waitUntil(() => asked > 100, { timeout: 20_000 })
  expect(child.hasEnded()).toBe(false)
})

it('spares a server for as long as its database is at fault', async () => {
  const child = server()
  let excuses = 0
  const isExcused = async () => ++excuses <= 100
  await killIfHung(child, { answers: never, isExcused }, PATIENCE)
  expect(excuses).toBe(100 + PATIENCE.startingRounds)
})

it('watches each new life of a server too', async () => {
  const watch = (child) => killIfHung(child, { answers: never }, PATIENCE)
  const policy = { pausesMs: [1, 1], steadyMs: Infinity }
  await expect(keepRunning(server(), policy, watch)).rejects.toThrow('stopped 3 times in a row')
})
