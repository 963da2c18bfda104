import { ROOT } from '../bootstrap/paths.js'
import { systemEnvironment } from '../settings/system-environment'
import { startChild } from '../system/child'
import { waitUntilReady } from '../system/run'

/** Starts stand-ins for Stripe and PayPal, and gives the variables that point a shop at them. */
export async function startFakeProviders(shopUrl: string): Promise<NodeJS.ProcessEnv> {
  let printed = ''
  const child = startChild({
    name: 'The fake payment providers',
    command: [process.execPath, '--import=tsx', 'tests/support/fakes/main.ts', shopUrl],
    cwd: ROOT,
    env: systemEnvironment(),
    onLine: (line, stream) => stream === 'stdout' && (printed = line),
  })
  await waitUntilReady(child, async () => printed !== '')
  return Object.fromEntries(printed.split(' ').map((pair) => pair.split('=')))
}
