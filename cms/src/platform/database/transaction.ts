import { randomUUID } from 'node:crypto'
import { createLocalReq, type PayloadRequest } from 'payload'
import { retrying } from '../process/retry'
import { markDone } from './attempts'
import { isCommitUnknown, isTransient } from './database-errors'
import { sessionOf } from './driver'

type Work<Result> = (req: PayloadRequest) => Promise<Result>

let commits = 0

/** How many transactions this process has committed. */
export const commitsSoFar = (): number => commits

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
    if (outer.context.attempt) await markDone(req, outer.context.attempt)
    const result = await work(req)
    if (!session.inTransaction()) throw new Error('An error was swallowed inside a transaction')
    await retrying(isCommitUnknown, () => session.commitTransaction())
    commits++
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

export function requireTransaction(req: PayloadRequest): void {
  if (!sessionOf(req).session) throw new Error('This runs only inside a transaction')
}
