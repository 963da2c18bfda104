import { MongoError, MongoNetworkError, MongoServerError, MongoServerSelectionError } from 'mongodb'

const BAD_VALUE = 2
const WRITE_CONFLICT = 112

/** What a member answers while it shuts down, or when it is no longer the primary. */
const HANDOVER_CODES = Object.values({
  ShutdownInProgress: 91,
  PrimarySteppedDown: 189,
  NotWritablePrimary: 10107,
  InterruptedAtShutdown: 11600,
  InterruptedDueToReplStateChange: 11602,
  NotPrimaryNoSecondaryOk: 13435,
  NotPrimaryOrSecondary: 13436,
})

/** The transaction was undone, usually for a write conflict, and may be run again. */
export function isTransient(error: unknown): boolean {
  return error instanceof MongoError && error.hasErrorLabel('TransientTransactionError')
}

export function isWriteConflict(error: unknown): boolean {
  return error instanceof MongoServerError && error.code === WRITE_CONFLICT
}

export function isCommitUnknown(error: unknown): boolean {
  return error instanceof MongoError && error.hasErrorLabel('UnknownTransactionCommitResult')
}

export function isDatabaseAway(error: unknown): boolean {
  return (
    error instanceof MongoNetworkError ||
    error instanceof MongoServerSelectionError ||
    (error instanceof MongoServerError && HANDOVER_CODES.includes(Number(error.code))) ||
    isTransient(error) ||
    isCommitUnknown(error)
  )
}

export function isBadValue(error: unknown): boolean {
  return error instanceof MongoServerError && error.code === BAD_VALUE
}

export function isSnapshotGone(error: unknown): boolean {
  return error instanceof MongoServerError && error.codeName === 'SnapshotUnavailable'
}

export function isSnapshotTooOld(error: unknown): boolean {
  return error instanceof MongoServerError && error.codeName === 'SnapshotTooOld'
}
