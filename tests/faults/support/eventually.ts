import { vi } from 'vitest'

/** Patient enough for a restart and a job's lease on a busy machine. */
export const eventually = (check, timeout = 120_000) =>
  vi.waitFor(check, { timeout, interval: 100 })
