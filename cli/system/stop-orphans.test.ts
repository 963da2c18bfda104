import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { expect, it, onTestFinished } from 'vitest'
import { livingProcesses, recordProcess } from '../bootstrap/process-records.js'
import { scratch } from '../testing/scratch'
import { stopOrphans } from './stop-orphans'

function sleeper() {
  const child = spawn('sleep', ['120'], { detached: true })
  onTestFinished(() => void child.kill())
  return child
}

it('stops a process that an earlier run recorded', async () => {
  const [folder, orphan] = [scratch(), sleeper()]
  recordProcess(folder, orphan.pid!)
  const [[, signal]] = await Promise.all([once(orphan, 'exit'), stopOrphans(folder)])
  expect(signal).toBe('SIGTERM')
})

it('spares a process that only has the id of a recorded one', async () => {
  const stranger = sleeper()
  const [folder, witness] = [scratch({ [`${stranger.pid}.anothertime`]: '' }), scratch()]
  recordProcess(witness, stranger.pid!)
  await stopOrphans(folder)
  expect(livingProcesses(witness)).toEqual([stranger.pid])
  expect(readdirSync(folder)).toEqual([])
})

it("leaves no orphan in the first place: a killed command's children end", async () => {
  const folder = scratch()
  const program = { name: 'sleep', command: ['sleep', '120'], cwd: folder, recordIn: folder }
  const script = `const { startChild } = await import('./child.ts')
    startChild(${JSON.stringify(program)})
    console.log('started')`
  const parent = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
    cwd: import.meta.dirname,
  })
  await once(parent.stdout, 'data')
  expect(livingProcesses(folder)).toHaveLength(1)
  parent.kill('SIGKILL')
  await expect.poll(() => livingProcesses(folder), { timeout: 20_000 }).toEqual([])
})
