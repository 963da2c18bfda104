import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { fingerprint, readIfPresent } from '../bootstrap/fingerprint.js'
import { withLock } from '../bootstrap/lock.js'
import { CACHE, ROOT } from '../bootstrap/paths.js'
import { systemEnvironment } from '../settings/system-environment'
import { step } from '../system/progress'
import { run } from '../system/run'
import { stopOrphans } from '../system/stop-orphans'
import { listSources } from './list-sources'

interface App {
  title: string
  folder: string
  /** A file that every build writes anew. */
  output: string
}

const APPS: App[] = [
  { title: 'the CMS', folder: 'cms', output: '.next/BUILD_ID' },
  { title: 'the storefront', folder: 'storefront', output: 'build/main.js' },
]
const COMMON_SOURCES = ['shared', 'pnpm-lock.yaml', 'tsconfig.base.json']

/** With the output's date in it, a build that was deleted or redone by hand counts as stale. */
function stamp(app: App, sources: string): string {
  const output = statSync(path.join(ROOT, app.folder, app.output), { throwIfNoEntry: false })
  return `${sources} ${output?.mtimeMs}`
}

async function buildIfStale(app: App): Promise<void> {
  const state = path.join(CACHE, 'builds', app.folder)
  const stampFile = path.join(state, 'stamp')
  const children = path.join(state, 'children')

  await withLock(path.join(CACHE, 'locks', app.folder), async () => {
    const sources = fingerprint(ROOT, listSources(ROOT, [app.folder, ...COMMON_SOURCES]))
    if (readIfPresent(stampFile) === stamp(app, sources)) return
    mkdirSync(state, { recursive: true })
    rmSync(stampFile, { force: true })
    await stopOrphans(children)
    await step(`Building ${app.title}`, () =>
      run({
        name: `The build of ${app.title}`,
        command: ['npm', 'run', '--silent', 'build'],
        cwd: path.join(ROOT, app.folder),
        // No setting reaches a build, so one build serves every shop.
        env: { ...systemEnvironment(), NODE_ENV: 'production' },
        recordIn: children,
      }),
    )
    writeFileSync(stampFile, stamp(app, sources))
  })
}

let building: Promise<unknown> | undefined

/** Builds whatever is stale, once however often it is asked. */
export async function buildApps(): Promise<void> {
  building ??= Promise.all(APPS.map(buildIfStale))
  await building
}
