import { once } from 'node:events'
import { connect } from 'node:net'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import { hasLivingProcess } from '../bootstrap/process-records.js'
import { describeDataDir } from '../data-dir/data-dir'
import { visitableHost, type Settings } from '../settings/read-settings'
import { requireFreePort } from '../system/ports'
import { examineDatabase, examineMongod, findSavedServices } from './examine-database'
import { examineFolder } from './examine-machine'
import { examinePublicShop } from './examine-public-shop'
import { failure, messageOf, ok, type Finding } from './finding'

const PORTS: Record<string, number> = { 'smtp:': 587, 'smtps:': 465, 'http:': 80, 'https:': 443 }
const SERVICES = { SMTP_URL: 'Email', S3_ENDPOINT: 'Pictures' }

async function knock(subject: string, variable: string, url: URL): Promise<Finding> {
  const port = Number(url.port || PORTS[url.protocol])
  const address = `${url.hostname}:${port}`
  const socket = connect(port, url.hostname.replace(/^\[|\]$/g, ''))
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(8000) })
    return ok(subject, `${address} takes connections (the credentials were not tried)`)
  } catch {
    return failure(
      subject,
      `${address} can't be reached: check ${variable}, and that no firewall blocks the port.`,
    )
  } finally {
    socket.destroy()
  }
}

/** Connects to each server that the owner named, and sends nothing. */
function examineServices({ environment }: Settings): Promise<Finding[]> {
  return Promise.all(
    Object.entries(SERVICES).flatMap(([variable, subject]) => {
      const address = environment[variable]
      return address ? knock(subject, variable, new URL(address)) : []
    }),
  )
}

async function examinePort({ port, host }: Settings): Promise<Finding> {
  return requireFreePort(port, host).then(
    () => ok('Port', `${port} is free on ${host}`),
    (error) => failure('Port', messageOf(error)),
  )
}

async function examineHealth(url: string): Promise<Finding> {
  const signal = AbortSignal.timeout(10_000)
  const response = await fetch(`${url}/api/health`, { signal }).catch(() => undefined)
  if (response?.ok) return ok('Port', `The shop is running, and healthy at ${url}`)
  return failure(
    'Port',
    `The shop is running, but not healthy at ${url}: wait if it is starting, else read its log.`,
  )
}

/** `ownUrl` is where the shop listens, when HOST and PORT don't say. */
export async function examineShop(settings: Settings, ownUrl?: string): Promise<Finding[]> {
  const folder = examineFolder('Data', 'DATA_DIR', settings.dataDir)
  const data = describeDataDir(settings.dataDir)
  const isRunning = folder.level !== 'failure' && hasLivingProcess(data.lock)
  const uri = settings.databaseUri ?? (isRunning ? readIfPresent(data.liveDatabaseUri) : undefined)
  const url = ownUrl ?? `http://${visitableHost(settings.host)}:${settings.port}`
  const ports = isRunning ? [examineHealth(url)] : ownUrl ? [] : [examinePort(settings)]

  const findings = await Promise.all([
    folder,
    examineFolder('Backups', 'BACKUP_DIR', settings.backupDir),
    ...ports,
    uri ? examineDatabase(uri) : examineMongod(),
    examineServices(settings),
    uri && settings.isPublic
      ? findSavedServices(uri).then((saved) => examinePublicShop(settings, saved))
      : examinePublicShop(settings),
  ])
  return findings.flat()
}
