import path from 'node:path'
import type { CommandEvent } from '@vitrina/shared/platform/command-events'
import { ROOT } from '../bootstrap/paths.js'
import { readOrCreateSecret, type DataDir } from '../data-dir/data-dir'
import { keepOwner } from '../data-dir/first-start'
import type { Settings } from '../settings/read-settings'
import { startChild } from '../system/child'
import { Failure } from '../system/failure'
import { report, step } from '../system/progress'
import { childFailure } from '../system/run'

const BAR_WIDTH = 24
const LOG_EVERY_MS = 3000

/** What any process of one shop's CMS needs. */
export interface Cms {
  data: DataDir
  env: NodeJS.ProcessEnv
}

/**
 * Without this, Lexical picks its build with a top-level await, which now and then never settles
 * on Node 20: the process ends in silence before Payload's configuration has loaded.
 */
export const LOAD_LEXICAL_SAFELY = '--conditions=production'

/**
 * After a few photos, glibc would keep hundreds of megabytes that sharp has freed, in a heap for
 * each thread. It reads these only as a process starts, and other systems ignore them.
 */
const RETURN_FREED_MEMORY = {
  MALLOC_ARENA_MAX: '2',
  MALLOC_MMAP_THRESHOLD_: String(128 * 1024),
  MALLOC_TRIM_THRESHOLD_: String(4 * 1024 * 1024),
}

export function describeCms(settings: Settings, data: DataDir, databaseUri: string): Cms {
  const env = {
    ...RETURN_FREED_MEMORY,
    ...settings.environment,
    DATABASE_URI: databaseUri,
    DATA_DIR: data.root,
    MAIL_FROM: settings.mailFrom,
    NEXT_TELEMETRY_DISABLED: '1',
    OWNER_EMAIL: settings.ownerEmail,
    OWNER_PASSWORD: settings.ownerPassword,
    PAYLOAD_SECRET: settings.secret ?? readOrCreateSecret(data),
    PUBLIC_URL: settings.publicUrl,
    RATE_LIMITS: settings.rateLimits,
    SMTP_URL: settings.smtpUrl,
  }
  return { data, env }
}

interface ProgressBar {
  show: (title: string, done: number, total: number) => void
  clear: () => void
}

/** A bar that redraws itself on a terminal. A log gets a line now and then instead. */
function progressBar(): ProgressBar {
  const { stderr } = process
  let lastLine = performance.now()
  function clear(): void {
    if (!stderr.isTTY) return
    stderr.cursorTo(0)
    stderr.clearLine(0)
  }
  function show(title: string, done: number, total: number): void {
    if (stderr.isTTY) {
      const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░')
      clear()
      stderr.write(`  ${title} ${bar} ${done}/${total}`)
    } else if (performance.now() - lastLine >= LOG_EVERY_MS) {
      lastLine = performance.now()
      report(`  ${title}: ${done}/${total}`)
    }
  }
  return { show, clear }
}

function readEvent(line: string): CommandEvent | undefined {
  try {
    return line.startsWith('{') ? JSON.parse(line) : undefined
  } catch {
    return undefined
  }
}

/** Runs cms/src/commands/NAME.ts, shows its progress and gives its result. */
export async function runCmsCommand(
  cms: Pick<Cms, 'env'> & Partial<Cms>,
  name: string,
  args: string[] = [],
): Promise<unknown> {
  let result: unknown
  let refusal: string | undefined
  const bar = progressBar()

  function handle(event: CommandEvent | undefined): void {
    if (event?.type === 'result') result = event.value
    if (event?.type === 'refused') refusal = event.message
    if (event?.type === 'owner-created' && cms.data) keepOwner(cms.data, event)
    if (event?.type === 'progress' && event.total)
      bar.show(event.step, event.done ?? 0, event.total)
  }

  const script = `src/commands/${name}.ts`
  const child = startChild({
    name: `The CMS's ${name} command`,
    command: [process.execPath, LOAD_LEXICAL_SAFELY, '--import=tsx', script, ...args],
    cwd: path.join(ROOT, 'cms'),
    env: { ...cms.env, NODE_ENV: 'production' },
    recordIn: cms.data?.children,
    onLine: (line, stream) => stream === 'stdout' && handle(readEvent(line)),
  })
  const hasSucceeded = await child.ended
  bar.clear()
  if (hasSucceeded) return result
  throw refusal ? new Failure(refusal) : childFailure(child, 'failed')
}

export async function prepare(cms: Cms, { demo }: { demo: boolean }): Promise<void> {
  const env = { ...cms.env, DEMO: demo ? '1' : '0' }
  const title = demo ? 'Preparing the database and the demo' : 'Preparing the database'
  await step(title, () => runCmsCommand({ ...cms, env }, 'prepare'))
}
