import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import {
  REFUSAL_STATUSES,
  type RefusalCode,
  type RefusalDetails,
} from '@vitrina/shared/platform/refusal'

interface Details extends RefusalDetails {
  fields?: Record<string, MessageId>
  /** For a 429: when another try may get further. */
  retryAt?: Date
}

/** A use case's "no". Throwing it also ends the transaction. */
export class Refusal extends Error {
  readonly status: number

  constructor(
    readonly code: RefusalCode,
    readonly details: Details = {},
  ) {
    super(code)
    this.status = REFUSAL_STATUSES[code]
  }
}

export function invalidField(path: string, problem: MessageId): Refusal {
  return new Refusal('invalid', { fields: { [path]: problem } })
}

export function orNotFound<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Refusal('not_found')
  return value
}
