// A first start can be interrupted anywhere, so what it still owes the user is kept on disk.
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { z } from 'zod'
import { readIfPresent } from '../bootstrap/fingerprint.js'
import type { Settings } from '../settings/read-settings'
import { writePrivately, type DataDir } from './data-dir'

const ownerSchema = z.object({ email: z.string(), password: z.string().optional() })
export type NewOwner = z.infer<typeof ownerSchema>

export function markIfNew(data: DataDir): void {
  if (!existsSync(data.database)) writeFileSync(data.unprepared, '')
}

/** Unless DEMO says, only a new local database gets the demo. */
export function getsDemo({ demo, databaseUri }: Settings, data: DataDir): boolean {
  return demo ?? (!databaseUri && (!existsSync(data.database) || isNew(data)))
}

/** Whether the local database has yet to get through its first start. */
export function isNew(data: DataDir): boolean {
  return existsSync(data.unprepared)
}

export function markPrepared(data: DataDir): void {
  rmSync(data.unprepared, { force: true })
}

export function keepOwner(data: DataDir, owner: NewOwner): void {
  writePrivately(data.unseenOwner, JSON.stringify(owner))
}

/** Gives the new owner's details once, and forgets them. */
export function takeOwner(data: DataDir): NewOwner | undefined {
  const saved = readIfPresent(data.unseenOwner)
  rmSync(data.unseenOwner, { force: true })
  return saved ? ownerSchema.parse(JSON.parse(saved)) : undefined
}
