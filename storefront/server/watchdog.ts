import { Worker } from 'node:worker_threads'

const PATIENCE_MS = 30_000
const ROUNDS = 30

// It counts rounds and not time, so a machine that slept is no hang.
const WATCH = `
const { writeSync } = require('node:fs')
const { missed, roundMs } = require('node:worker_threads').workerData
setInterval(() => {
  if (Atomics.add(missed, 0, 1) < ${ROUNDS}) return
  writeSync(2, 'The storefront hangs, and is being ended.\\n')
  process.kill(process.pid, 'SIGKILL')
}, roundMs)
`

/** For a container, which is started again when it ends but not when it hangs. */
export function endIfBlocked(patienceMs = PATIENCE_MS): void {
  const missed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  const roundMs = patienceMs / ROUNDS
  new Worker(WATCH, { eval: true, execArgv: [], workerData: { missed, roundMs } }).unref()
  setInterval(() => Atomics.store(missed, 0, 0), roundMs).unref()
}
