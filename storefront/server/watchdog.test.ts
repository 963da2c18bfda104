import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'

const program = `
  import { setTimeout as sleep } from 'node:timers/promises'
  import { endIfBlocked } from '${new URL('watchdog.ts', import.meta.url)}'
  endIfBlocked(1000)
  await sleep(2000)
  process.stdout.write('idle is no hang', () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
  })
`

test('ends a process whose loop is blocked, and not one that is idle', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program])
  onTestFinished(() => void child.kill('SIGKILL'))
  const [output, exit] = await Promise.all([text(child.stdout), once(child, 'exit')])
  expect([output, exit]).toEqual(['idle is no hang', [null, 'SIGKILL']])
}, 60_000)
