import path from 'node:path'
import { ROOT } from '../bootstrap/paths.js'
import { visitableHost, type Settings } from '../settings/read-settings'
import { startChild, type Child } from '../system/child'
import { freePort, LOOPBACK, requireFreePort } from '../system/ports'
import { report, step } from '../system/progress'
import { waitUntilReady } from '../system/run'
import type { Cms } from './cms-command'

export type Mode = 'production' | 'development'

export interface ServerOptions {
  mode: Mode
  /** Gets what the servers print once they are ready. Before that, it is shown only on failure. */
  log?: (line: string) => void
}

export interface Server {
  child: Child
  url: string
}

interface Launch {
  title: string
  folder: string
  nodeArguments: string[]
  env: NodeJS.ProcessEnv
  url: string
}

async function isHealthy(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/api/health`, { signal: AbortSignal.timeout(60_000) })
    await response.body?.cancel()
    return response.ok
  } catch {
    return false
  }
}

/** V8 otherwise keeps four helper threads, which on two cores take time from the requests. */
export const THREADS_BY_CORES = '--v8-pool-size=0'

function startServer(launch: Launch, cms: Cms, options: ServerOptions): Promise<Server> {
  const { mode, log = report } = options
  return step(`Starting the ${launch.title}`, async () => {
    let isReady = false
    const child = startChild({
      name: `The ${launch.title}`,
      command: [process.execPath, THREADS_BY_CORES, ...launch.nodeArguments],
      cwd: path.join(ROOT, launch.folder),
      env: { ...launch.env, NODE_ENV: mode },
      recordIn: cms.data.children,
      onLine: (line) => (isReady || mode === 'development') && log(`[${launch.folder}] ${line}`),
    })
    await waitUntilReady(child, () => isHealthy(launch.url))
    isReady = true
    return { child, url: launch.url }
  })
}

export async function startCmsServer(cms: Cms, options: ServerOptions): Promise<Server> {
  const port = String(await freePort())
  const verb = options.mode === 'production' ? 'start' : 'dev'
  const launch = {
    title: 'CMS',
    folder: 'cms',
    nodeArguments: ['node_modules/next/dist/bin/next', verb, '-H', LOOPBACK, '-p', port],
    env: { ...cms.env, PORT: port },
    url: `http://${LOOPBACK}:${port}`,
  }
  return startServer(launch, cms, options)
}

export async function startStorefront(
  { port, host, publicUrl, environment }: Settings,
  cms: Cms & { url: string },
  options: ServerOptions,
): Promise<Server> {
  // Asked again, because a first build leaves minutes for something else to take the port.
  await requireFreePort(port, host)
  const launch = {
    title: 'storefront',
    folder: 'storefront',
    nodeArguments:
      options.mode === 'production' ? ['build/main.js'] : ['--import', 'tsx', 'server/dev.ts'],
    env: {
      ...environment,
      PORT: String(port),
      HOST: host,
      CMS_URL: cms.url,
      MEDIA_DIR: environment.S3_BUCKET ? '' : path.join(cms.data.root, 'media'),
      PUBLIC_URL: publicUrl,
    },
    url: `http://${visitableHost(host)}:${port}`,
  }
  return startServer(launch, cms, options)
}
