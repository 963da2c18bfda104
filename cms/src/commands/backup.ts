import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { backUp } from '../operations/backups/back-up'
import { newBackupFile } from '../operations/backups/backup-folder'
import { connectToShop } from '../operations/backups/shop-data'
import {
  CommandRefusal,
  report,
  reportProgress,
  runAndExit,
} from '../platform/process/command-events'

const { values, positionals } = parseArgs({
  options: { force: { type: 'boolean' } },
  allowPositionals: true,
})

async function chooseFile(backupDir: string, given?: string): Promise<string> {
  if (!given) return newBackupFile(backupDir, 'manual')
  const file = path.resolve(given)
  if (!existsSync(path.dirname(file))) {
    throw new CommandRefusal(`There is no folder at ${path.dirname(file)}: check its name.`)
  }
  const found = statSync(file, { throwIfNoEntry: false })
  if (found?.isDirectory()) return newBackupFile(file, 'manual')
  if (!found || (found.isFile() && values.force)) return file
  throw new CommandRefusal(
    `${file} already exists: choose another name, or add --force to replace it.`,
  )
}

await runAndExit(async () => {
  const shop = await connectToShop()
  try {
    const file = await chooseFile(shop.backupDir, positionals[0])
    report({
      type: 'result',
      value: await backUp(shop, file, { onPicture: reportProgress('Pictures') }),
    })
  } catch (error) {
    if (error instanceof CommandRefusal) throw error
    throw new CommandRefusal(`The backup failed (${String(error)}): mend that, and try again.`)
  }
})
