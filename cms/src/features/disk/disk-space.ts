import { mkdir, rm, statfs, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { isRecord } from '@vitrina/shared/values/is-record'

/** Pictures never take a disk's last bytes, which a database on it needs in order to sell. */
const RESERVE = { share: 0.05, atMostBytes: 256 * 2 ** 20 }

export function isDiskFull(error: unknown): boolean {
  return isRecord(error) && (error.code === 'ENOSPC' || error.code === 'EDQUOT')
}

export async function hasRoomFor(folder: string, bytes: number): Promise<boolean> {
  await mkdir(folder, { recursive: true })
  const { bavail, blocks, bsize } = await statfs(folder)
  return bavail * bsize >= bytes + Math.min(blocks * bsize * RESERVE.share, RESERVE.atMostBytes)
}

/** Writes every file through to the disk, or leaves none of them. */
export async function writeAllOrNone(folder: string, files: Map<string, Buffer>): Promise<void> {
  const targets = [...files].map(([name, data]) => ({
    file: path.join(/* turbopackIgnore: true */ folder, name),
    data,
  }))
  const writes = await Promise.allSettled(
    targets.map(({ file, data }) => writeFile(file, data, { flush: true })),
  )
  const failed = writes.find((write) => write.status === 'rejected')
  if (!failed) return
  await Promise.all(targets.map(({ file }) => rm(file, { force: true })))
  throw failed.reason
}
