import { rmSync } from 'node:fs'
import path from 'node:path'
import { ROOT } from '../bootstrap/paths.js'
import type { Command } from '../commands/command'
import { claimDataDir, openDataDir, writePrivately } from '../data-dir/data-dir'
import { takeOwner } from '../data-dir/first-start'
import { checkDatabase } from '../database/check-database'
import { loadSettings } from '../settings/read-settings'
import { describeCms, prepare } from '../shop/cms-command'
import { THREADS_BY_CORES } from '../shop/servers'
import { cmsVitals } from '../shop/signs-of-life'
import { startChild } from '../system/child'
import { Failure } from '../system/failure'
import { killIfHung } from '../system/hangs'
import { LOOPBACK } from '../system/ports'
import { readArguments } from '../system/read-arguments'
import { onShutdown } from '../system/shutdown'

/** HOST and PORT are where the storefront is published, so the image names the CMS's apart. */
const CMS_HOST = process.env.CMS_HOST ?? LOOPBACK
export const CMS_PORT = process.env.CMS_PORT ?? '3001'

async function serve(args: string[]): Promise<never> {
  readArguments({ args })
  const settings = loadSettings()
  if (!settings.databaseUri) throw new Failure('DATABASE_URI must be set in a container.')
  // A generated one could be shown only in the container's log, which is kept.
  if (!settings.ownerPassword) throw new Failure('OWNER_PASSWORD must be set in a container.')
  const data = openDataDir(settings.dataDir)
  if ((await claimDataDir(data)).holder) throw new Failure('The CMS is already running here.')

  const uri = await checkDatabase(settings.databaseUri)
  const cms = describeCms(settings, data, uri)
  await prepare(cms, { demo: settings.demo ?? false })
  const owner = takeOwner(data)
  if (owner) console.log(`The owner can sign in at ${settings.publicUrl}/admin.`)
  writePrivately(data.liveDatabaseUri, uri)
  onShutdown(() => rmSync(data.liveDatabaseUri, { force: true }))

  const next = ['node_modules/next/dist/bin/next', 'start', '-H', CMS_HOST, '-p', CMS_PORT]
  const server = startChild({
    name: 'The CMS',
    command: [process.execPath, THREADS_BY_CORES, ...next],
    cwd: path.join(ROOT, 'cms'),
    env: { ...cms.env, PORT: CMS_PORT, NODE_ENV: 'production' },
    recordIn: data.children,
    onLine: (line, stream) => process[stream].write(`${line}\n`),
  })
  // Docker starts a container again when it ends, and does nothing about one that is unhealthy.
  void killIfHung(server, cmsVitals(`http://${LOOPBACK}:${CMS_PORT}`, uri))
  await server.ended
  throw new Failure(`The CMS stopped unexpectedly. ${server.lastLines(1)}`)
}

export const serveCms: Command = {
  help: `Usage: vitrina start

Checks the variables, runs the migrations, creates the first owner and serves the CMS.`,
  isServer: true,
  run: serve,
}
