import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import path from 'node:path'
import { HOUR_MS } from '@vitrina/shared/platform/durations'
import { PARTIAL } from '../../platform/storage/write-whole'

type Occasion = 'manual' | 'daily' | 'before-upgrade' | 'before-restore'

const DAILY = /^vitrina-daily-\d{8}T\d{6}Z\.tar\.gz$/
const ABANDONED_AFTER_MS = HOUR_MS

const inFolder = (folder: string, name: string): string =>
  path.join(/* turbopackIgnore: true */ folder, name)

/** Unless they are given another mark, names of one occasion sort by date. */
export async function newBackupFile(
  folder: string,
  occasion: Occasion,
  mark = new Date().toISOString().replace(/[-:]|\.\d+/g, ''),
): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  return inFolder(folder, `vitrina-${occasion}-${mark}.tar.gz`)
}

/** Any other backup was made for a reason, and stays until a person removes it. */
export async function keepLatestDaily(
  folder: string,
  keep: number,
  spared?: string,
): Promise<void> {
  const daily = (await readdir(folder)).filter((name) => DAILY.test(name)).toSorted()
  const surplus = daily.slice(0, -keep).filter((name) => !spared?.endsWith(name))
  for (const name of surplus) await rm(inFolder(folder, name), { force: true })
}

/** What a process was writing when it was killed. */
export async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!name.startsWith('vitrina-') || !name.endsWith(PARTIAL)) continue
    const file = inFolder(folder, name)
    if (Date.now() - (await stat(file)).mtimeMs > ABANDONED_AFTER_MS) await rm(file)
  }
}
