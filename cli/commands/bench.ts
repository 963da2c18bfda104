import { ROOT } from '../bootstrap/paths.js'
import { ensureBrowser } from '../checks/ensure-browser'
import { startTestShop } from '../checks/start-test-shop'
import { userPath } from '../settings/read-settings'
import { startChild } from '../system/child'
import { report } from '../system/progress'
import { readArguments } from '../system/read-arguments'
import { makeScratch } from '../system/shutdown'
import type { Command } from './command'

async function runBench(args: string[]): Promise<number> {
  const { values } = readArguments({
    args,
    options: { large: { type: 'boolean' }, pages: { type: 'boolean' } },
  })
  if (values.pages) await ensureBrowser()
  const env = await startTestShop(makeScratch(), { DEMO: values.pages ? '1' : '0' })
  const script = `tests/bench/${values.pages ? 'pages' : 'servers'}.ts`
  const child = startChild({
    name: 'The benchmark',
    command: [process.execPath, '--import=tsx', script, ...args],
    cwd: ROOT,
    env: { ...env, PHOTOS: process.env.PHOTOS && userPath(process.env.PHOTOS) },
    onLine: (line, stream) => (stream === 'stdout' ? console.log(line) : report(line)),
  })
  return (await child.ended) ? 0 : 1
}

export const bench: Command = {
  help: `Usage: npm run bench [-- --large | --pages]

Measures a production build on a throwaway database, with 2,000 products and 5,000 orders.
It prints tables on standard error, and the same figures as JSON on standard output.
A wrong answer fails it. A missed target is only marked.

  --large   Then measures again with ten times both
  --pages   Instead measures the demo's pages in Chrome or Chromium, as on a phone,
            with the JPEG photographs of the folder in PHOTOS, if you name one`,
  run: runBench,
}
