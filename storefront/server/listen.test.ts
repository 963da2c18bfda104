import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'

// Its one request signals the process twice, as a service manager and then `npm start` would.
const program = `
  import { createServer } from 'node:http'
  import { listen } from '${new URL('listen.ts', import.meta.url)}'
  const server = createServer((_, response) => {
    process.once('SIGTERM', () => {
      setTimeout(() => process.kill(process.pid, 'SIGTERM'), 50)
      setTimeout(() => response.end('order placed'), 200)
    })
    process.kill(process.pid, 'SIGTERM')
  })
  listen(server, { port: 0, host: '127.0.0.1' })
  server.on('listening', () => console.log(String(server.address().port)))
`

test('on SIGTERM a request under way gets its answer before the server ends', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program])
  onTestFinished(() => void child.kill('SIGKILL'))
  const exit = once(child, 'exit')
  const port = Number(await once(child.stdout, 'data'))

  expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe('order placed')
  expect(await exit).toEqual([0, null])
})
