import { takeOwner, type NewOwner } from '../data-dir/first-start'
import { loadSettings } from '../settings/read-settings'
import { describeVariables } from '../settings/variables'
import type { Mode } from '../shop/servers'
import { startShop } from '../shop/start-shop'
import { killIfHung } from '../system/hangs'
import { keepRunning, RESTARTS } from '../system/keep-running'
import { secondsSince } from '../system/progress'
import { readArguments } from '../system/read-arguments'
import type { Command } from './command'

function describeOwner({ email, password }: NewOwner): string[] {
  const shown = password ? `${password}   (shown only this once)` : 'the one in OWNER_PASSWORD'
  return ['Sign in as the owner:', '', `  Email     ${email}`, `  Password  ${shown}`, '']
}

async function serve(mode: Mode, args: string[]): Promise<never> {
  readArguments({ args })
  const settings = loadSettings()
  const shop = await startShop(settings, { mode })
  const owner = takeOwner(shop.cms.data)
  const welcome = [
    '',
    `Vitrina is ready (${secondsSince(0)}).`,
    '',
    `  Shop   ${settings.publicUrl}`,
    `  Admin  ${settings.publicUrl}/admin`,
    `  CMS    ${settings.publicUrl}/cms`,
    '',
    ...(owner ? describeOwner(owner) : []),
    'Ctrl-C stops it.',
  ]
  console.log(welcome.join('\n'))

  return Promise.race(
    shop.processes.map(({ child, vitals }) =>
      // In development, a server that is silent is compiling, or paused in a debugger.
      mode === 'production'
        ? keepRunning(child, RESTARTS, (life) => killIfHung(life, vitals))
        : keepRunning(child),
    ),
  )
}

export const start: Command = {
  help: `Usage: npm start

Sets up whatever is missing or stale (packages, MongoDB, builds, migrations, the owner, the demo)
and serves the shop, /admin and /cms on one port. A server that dies or hangs is started again.

${describeVariables()}`,
  isServer: true,
  run: (args) => serve('production', args),
}

export const dev: Command = {
  help: `Usage: npm run dev

Like npm start, but serves the storefront and the CMS from source, with hot reload.

${describeVariables()}`,
  isServer: true,
  run: (args) => serve('development', args),
}
