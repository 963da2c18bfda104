import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Agent, get } from 'node:http'
import { connect } from 'node:net'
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

const busy = `
  import { createServer } from 'node:http'
  import { listen } from '${new URL('listen.ts', import.meta.url)}'
  const server = createServer((_, response) => setTimeout(() => response.end(), 100))
  // Leaves it to the answers to close a busy connection, as a sweep seldom finds one idle.
  server.closeIdleConnections = () => {}
  listen(server, { port: 0, host: '127.0.0.1' })
  server.on('listening', () => console.log(String(server.address().port)))
`

test('neither a busy connection nor an unused one keeps it from ending', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', busy])
  onTestFinished(() => void child.kill('SIGKILL'))
  const exit = once(child, 'exit')
  const port = Number(await once(child.stdout, 'data'))
  await once(
    connect(port, '127.0.0.1').on('error', () => {}),
    'connect',
  )

  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  const ask = async () => {
    const [response] = await once(get({ host: '127.0.0.1', port, agent }), 'response')
    return once(response.resume(), 'end')
  }
  await ask()
  child.kill('SIGTERM')
  while (await ask().catch(() => false));
  expect(await exit).toEqual([0, null])
})

const streaming = `
  import { createServer } from 'node:http'
  import { listen } from '${new URL('listen.ts', import.meta.url)}'
  const server = createServer((_, response) => response.write('event: ready'))
  listen(server, { port: 0, host: '127.0.0.1' })
  server.on('listening', () => console.log(String(server.address().port)))
`

test('nor does an open event stream', async () => {
  const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', streaming])
  onTestFinished(() => void child.kill('SIGKILL'))
  const exit = once(child, 'exit')
  const port = Number(await once(child.stdout, 'data'))
  await fetch(`http://127.0.0.1:${port}/api/staff/events`)
  child.kill('SIGTERM')
  expect(await exit).toEqual([0, null])
})
