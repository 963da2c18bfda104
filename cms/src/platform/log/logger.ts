import { isRecord } from '@vitrina/shared/platform/is-record'
import { redact, redactError } from '@vitrina/shared/platform/redact'
import type { Config } from 'payload'
import { isWriteConflict } from '../database/database-errors'
import { isUnreadable } from '../http/unreadable-requests'

type Entry = Record<string, unknown>
type LoggerOptions = Extract<Config['logger'], { options: unknown }>['options']

function toEntry([first, message]: unknown[]): Entry {
  if (first instanceof Error) return { err: first, msg: message }
  return isRecord(first) ? { msg: message, ...first } : { msg: first }
}

/**
 * Payload logs whatever it refuses, and wraps it first in GraphQL. That is no fault of the shop,
 * and nor is a write conflict in REST, which is retried.
 */
function isRefusal({ err, msg }: Entry): boolean {
  if (msg || !isRecord(err)) return false
  if (isWriteConflict(err)) return true
  const cause = isRecord(err.originalError) ? err.originalError : err
  const { status } = cause
  return isUnreadable(cause) || (typeof status === 'number' && status >= 400 && status < 500)
}

function redactField([name, value]: [string, unknown]): [string, unknown] {
  if (name === 'err' || value instanceof Error) return [name, redactError(value)]
  if (typeof value === 'string') return [name, redact(value)]
  return [name, typeof value === 'object' ? undefined : value]
}

/** Every line passes through here, Payload's own too. */
export const loggerOptions: LoggerOptions = {
  level: 'warn',
  serializers: { err: (redacted: unknown) => redacted },
  hooks: {
    logMethod(args, write) {
      const entry = toEntry(args)
      if (!isRefusal(entry))
        write.call(this, Object.fromEntries(Object.entries(entry).map(redactField)))
    },
  },
}
