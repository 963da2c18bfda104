import { setTimeout as sleep } from 'node:timers/promises'
import { livingProcesses, recordProcess } from './process-records.js'

/** @typedef {{ release: () => void } | { holder: number }} LockAttempt */

/**
 * A lock between processes that a kill can't leave behind. Each contender records itself and then
 * looks for others, so two may both step back but never both go on.
 * @param {string} folder
 * @param {number} patienceMs
 * @returns {Promise<LockAttempt>}
 */
export async function tryLock(folder, patienceMs) {
  const deadline = Date.now() + patienceMs
  for (;;) {
    const release = recordProcess(folder, process.pid)
    const holder = livingProcesses(folder).find((pid) => pid !== process.pid)
    if (holder === undefined) return { release }
    release()
    if (Date.now() >= deadline) return { holder }
    await sleep(100 + Math.random() * 200)
  }
}

/**
 * @template T
 * @param {string} folder
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(folder, work) {
  let attempt = await tryLock(folder, 1000)
  if ('holder' in attempt) console.error(`Waiting for another Vitrina (process ${attempt.holder})…`)
  while ('holder' in attempt) attempt = await tryLock(folder, 60_000)
  try {
    return await work()
  } finally {
    attempt.release()
  }
}
