import { mkdtemp, readdir, rm, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { keepLatestDaily, newBackupFile, removeAbandoned } from './backup-folder'

it('removes only the oldest daily backups, and what a killed one left', async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'vitrina-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const daily = (day) => `vitrina-daily-202001${day}T090000Z.tar.gz`
  const newest = path.basename(await newBackupFile(folder, 'daily'))
  const others = ['notes.txt', 'vitrina-manual-20190101T090000Z.tar.gz', `${daily(14)}.1.partial`]
  const abandoned = `${daily(13)}.1.partial`
  for (const name of [daily(10), daily(11), daily(12), newest, abandoned, ...others]) {
    await writeFile(path.join(folder, name), '')
  }
  await utimes(path.join(folder, abandoned), 0, 0)

  await keepLatestDaily(folder, 2)
  await removeAbandoned(folder)

  expect((await readdir(folder)).sort()).toEqual([daily(12), newest, ...others].sort())
})
