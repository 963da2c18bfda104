import { createWriteStream, mkdirSync, writeFileSync } from 'node:fs'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import type { DataDir } from '../data-dir/data-dir'
import { startChild, type Child } from '../system/child'
import { freePort, LOOPBACK } from '../system/ports'
import { step } from '../system/progress'
import { findMongod } from './find-mongod'
import { formReplicaSet, REPLICA_SET } from './replica-set'

export interface Database {
  uri: string
  /** Absent when the database is the user's own. */
  server?: Child
}

const OPTIONS = [
  `--replSet=${REPLICA_SET}`,
  `--bind_ip=${LOOPBACK}`,
  '--nounixsocket',
  '--quiet',
  // The defaults, half of the memory and 5% of the disk, suit a machine that does nothing else.
  '--wiredTigerCacheSizeGB=0.5',
  '--oplogSize=256',
  '--setParameter=diagnosticDataCollectionEnabled=false',
  // There is no other member to hand over to.
  '--setParameter=shutdownTimeoutMillisForSignaledShutdown=0',
]

export async function startLocalDatabase(data: DataDir): Promise<Required<Database>> {
  const mongod = await findMongod()
  return step('Starting MongoDB', async () => {
    const port = await freePort(Number(readIfPresent(data.databasePort)) || undefined)
    mkdirSync(data.database, { recursive: true })
    writeFileSync(data.databasePort, String(port))
    const log = createWriteStream(data.databaseLog)
    const server = startChild({
      name: 'MongoDB',
      command: [mongod, `--dbpath=${data.database}`, `--port=${port}`, ...OPTIONS],
      cwd: data.root,
      env: process.env,
      recordIn: data.children,
      onLine: (line) => log.write(`${line}\n`),
    })
    // A log that can't be written is no reason to stop the shop.
    log.on('error', () => undefined)

    const host = `${LOOPBACK}:${port}`
    await formReplicaSet(server, host)
    return { uri: `mongodb://${host}/vitrina?replicaSet=${REPLICA_SET}`, server }
  })
}
