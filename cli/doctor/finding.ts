/** A failure stops the shop from starting or selling. A warning is worth putting right. */
export interface Finding {
  level: 'ok' | 'warning' | 'failure'
  subject: string
  /** What was found, and unless all is well, what to do. */
  text: string
}

export function ok(subject: string, text: string): Finding {
  return { level: 'ok', subject, text }
}

export function warning(subject: string, text: string): Finding {
  return { level: 'warning', subject, text }
}

export function failure(subject: string, text: string): Finding {
  return { level: 'failure', subject, text }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

const MARKS = { ok: '✓', warning: '!', failure: '✗' }

export function describeFinding({ level, subject, text }: Finding): string {
  return `${MARKS[level]} ${subject.padEnd(10)} ${text}`
}
