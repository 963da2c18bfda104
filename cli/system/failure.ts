/** Something the user can put right. It is shown as it is, without a stack trace. */
export class Failure extends Error {}

export function describeError(error: unknown): string {
  if (error instanceof Failure) return error.message
  return error instanceof Error ? (error.stack ?? error.message) : String(error)
}
