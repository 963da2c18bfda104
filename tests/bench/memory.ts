import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

const SAMPLE_MS = 50

/** Resident megabytes of the CMS and of the storefront server, each with what it has started. */
async function sample(): Promise<number[]> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss='])
  const rows = stdout.split('\n').map((row) => row.trim().split(/\s+/))
  return process.env.SERVER_PIDS.split(',').map((server) =>
    rows
      .filter(([pid, parent]) => pid === server || parent === server)
      .reduce((sum, [, , kilobytes]) => sum + Number(kilobytes) / 1024, 0),
  )
}

const together = ([cms, storefront]: number[]) => cms + storefront

export const serverMegabytes = async () => together(await sample())

export interface Peak {
  /** The most that both servers held together. */
  megabytes: number
  /** How far each rose above where it began. */
  growth: { cms: number; storefront: number }
}

export async function peakMemory<Result>(
  work: () => Promise<Result>,
): Promise<Peak & { result: Result }> {
  const samples = [await sample()]
  let isDone = false
  const working = work().finally(() => (isDone = true))
  const watching = (async () => {
    for (; !isDone; await sleep(SAMPLE_MS)) samples.push(await sample())
  })()
  const [result] = await Promise.all([working, watching])
  const rise = (at: number) => Math.max(...samples.map((each) => each[at])) - samples[0][at]
  return {
    result,
    megabytes: Math.max(...samples.map(together)),
    growth: { cms: rise(0), storefront: rise(1) },
  }
}
