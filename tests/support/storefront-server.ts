import { spawn } from 'node:child_process'
import path from 'node:path'
import { freePort } from '../../cli/system/ports'

/** Another server from the storefront's production build. */
export async function spawnStorefront(cmsUrl: string, chosenPort?: number) {
  const port = String(chosenPort ?? (await freePort()))
  const url = `http://127.0.0.1:${port}`
  const child = spawn(process.execPath, ['build/main.js'], {
    cwd: path.join(import.meta.dirname, '../../storefront'),
    env: { NODE_ENV: 'production', PORT: port, CMS_URL: cmsUrl, PUBLIC_URL: url },
    stdio: 'ignore',
  })
  return { url, kill: () => child.kill('SIGKILL') }
}
