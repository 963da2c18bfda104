import type { DataDir } from '../data-dir/data-dir'
import { markIfNew } from '../data-dir/first-start'
import type { Settings } from '../settings/read-settings'
import { checkDatabase } from './check-database'
import { startLocalDatabase, type Database } from './start-local-database'

export async function openDatabase(settings: Settings, data: DataDir): Promise<Database> {
  if (settings.databaseUri) return { uri: await checkDatabase(settings.databaseUri) }
  markIfNew(data)
  return startLocalDatabase(data)
}
