import { readFileSync } from 'node:fs'
import path from 'node:path'
import { beforeEach, expect, it, vi } from 'vitest'
import { scratch } from '../testing/scratch'
import { startChild, stopAllChildren } from './child'
import { keepRunning } from './keep-running'
import { report } from './progress'

vi.mock('./progress')
beforeEach(() => void vi.mocked(report).mockClear())

function shell(cwd, script) {
  return startChild({ name: 'The CMS', command: ['sh', '-c', script], cwd, env: process.env })
}

const linesOf = (folder) => readFileSync(path.join(folder, 'log'), 'utf8').trim().split('\n')
const pauses = () => vi.mocked(report).mock.calls.map(([line]) => line.match(/in (\S+) s/)[1])

it('starts a server again after growing pauses, and gives up on a crash loop', async () => {
  const folder = scratch()
  const server = shell(folder, 'echo started >> log; echo broken; exit 3')
  await expect(keepRunning(server, { pausesMs: [1, 2], steadyMs: Infinity })).rejects.toThrow(
    /broken\nExit code 3.\n\nThe CMS stopped 3 times in a row/,
  )
  expect(linesOf(folder)).toHaveLength(3)
  expect(pauses()).toEqual(['0.001', '0.002'])
})

it('forgets earlier deaths once the server has run steadily', async () => {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
  const lives = [1, 1, 100, 1, 1]
  const server = {
    lastLines: () => '',
    startAgain: () => server,
    get ended() {
      now += lives.shift()
      return Promise.resolve(false)
    },
  }
  await expect(keepRunning(server, { pausesMs: [1, 2], steadyMs: 100 })).rejects.toThrow()
  clock.mockRestore()
  expect(pauses()).toEqual(['0.001', '0.002', '0.001', '0.002'])
})

it('still stops the database last after starting it again', async () => {
  const folder = scratch({ log: '' })
  const serve = (name) =>
    shell(folder, `trap 'echo ${name} >> log; exit' TERM; echo up; sleep 60 & wait`)
  const isUp = (child) => expect.poll(() => child.lastLines(1), { timeout: 20_000 }).toBe('up')
  const [database, cms] = [serve('database'), serve('cms')]
  await Promise.all([isUp(database), isUp(cms)])
  await database.stop()
  await isUp(database.startAgain())
  await stopAllChildren()
  expect(linesOf(folder)).toEqual(['database', 'cms', 'database'])
})
