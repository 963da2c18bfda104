import { randomUUID } from 'node:crypto'
import type { ClientSession, FindOptions } from 'mongodb'
import { createLocalReq, type PayloadRequest } from 'payload'
import { isCommitUnknown, isTransient } from './database-errors'
import { retrying } from './retry'

type Work<Result> = (req: PayloadRequest) => Promise<Result>

/** Options that put a driver call in the request's transaction, if it has one. */
export function sessionOf(req: PayloadRequest): { session: ClientSession | undefined } {
  const id = req.transactionID
  return { session: typeof id === 'string' ? req.payload.db.sessions[id] : undefined }
}

/** Options for a read that may see only what no failover can undo, in a transaction or not. */
export function durably(req: PayloadRequest): FindOptions {
  return req.transactionID ? sessionOf(req) : { readConcern: 'majority' }
}

async function attempt<Result>(outer: PayloadRequest, work: Work<Result>): Promise<Result> {
  const { payload, headers, i18n, user } = outer
  const session = payload.db.connection.getClient().startSession()
  const transactionID = randomUUID()
  payload.db.sessions[transactionID] = session
  try {
    session.startTransaction({
      readConcern: { level: 'snapshot' },
      writeConcern: { w: 'majority' },
    })
    const req = await createLocalReq({ req: { headers, i18n, user, transactionID } }, payload)
    const result = await work(req)
    if (!session.inTransaction()) throw new Error('An error was swallowed inside a transaction')
    await retrying(isCommitUnknown, () => session.commitTransaction())
    return result
  } finally {
    delete payload.db.sessions[transactionID]
    await session.endSession()
  }
}

/**
 * Runs `work` all or nothing, again after a write conflict, with a fresh `req` each time. Inside
 * another transaction it joins that one. Pass `req` to every operation, run them one at a time, and
 * never catch and go on: a failed Payload operation ends the transaction, and later writes would
 * commit alone.
 */
export function inTransaction<Result>(req: PayloadRequest, work: Work<Result>): Promise<Result> {
  return req.transactionID ? work(req) : retrying(isTransient, () => attempt(req, work))
}
