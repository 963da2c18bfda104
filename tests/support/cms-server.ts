import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { freePort } from '../../cli/system/ports'

/** Another server from the CMS's production build, for tests that need other variables. */
export async function spawnCms(variables: NodeJS.ProcessEnv) {
  const port = String(await freePort())
  const child = spawn(
    process.execPath,
    ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1', '-p', port],
    {
      cwd: path.join(import.meta.dirname, '../../cms'),
      env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1', ...variables },
    },
  )
  const exited = once(child, 'exit')
  let log = ''
  for (const output of [child.stdout, child.stderr]) output.on('data', (text) => (log += text))
  return {
    url: `http://127.0.0.1:${port}`,
    log: () => log,
    /** Gives how it ended. */
    async stop() {
      child.kill('SIGTERM')
      return exited
    },
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
  }
}
