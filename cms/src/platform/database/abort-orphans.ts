import { randomUUID } from 'node:crypto'
import { MongoServerError, type Db, type UUID } from 'mongodb'
import type { PayloadRequest } from 'payload'

const PREFIX = 'vitrina-'

/** What this process tells MongoDB that it is called. */
export const PROCESS_NAME = PREFIX + randomUUID()

type Activity = { appName: string } & ({ type: 'op' } | { type: 'idleSession'; lsid: { id: UUID } })

async function abortOrphansIn(admin: Db): Promise<void> {
  const found = await admin
    .aggregate<Activity>([
      { $currentOp: { idleConnections: true, idleSessions: true } },
      { $match: { appName: { $regex: `^${PREFIX}` } } },
      { $project: { type: true, appName: true, lsid: true } },
    ])
    .toArray()
  const living = new Set(found.flatMap(({ type, appName }) => (type === 'op' ? appName : [])))
  const orphans = found.flatMap((each) =>
    each.type === 'idleSession' && !living.has(each.appName) ? { id: each.lsid.id } : [],
  )
  // An empty list would end every session.
  if (orphans.length > 0) await admin.command({ killSessions: orphans })
}

/**
 * Undoes the open transactions of processes that have no connection left. MongoDB would wait 60 to
 * 90 seconds, and nobody could buy what they had touched.
 */
export async function abortOrphans({ payload }: PayloadRequest): Promise<void> {
  await abortOrphansIn(payload.db.connection.getClient().db('admin')).catch((error: unknown) => {
    // A hosted database may forbid this, and then its own timeout has to do.
    if (!(error instanceof MongoServerError)) throw error
  })
}
