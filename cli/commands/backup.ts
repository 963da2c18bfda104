import type { BackupMade, BackupSummary } from '@vitrina/shared/operations/backup-views'
import { loadSettings, userPath } from '../settings/read-settings'
import { runCmsCommand } from '../shop/cms-command'
import { reachCms, requireShop } from '../shop/reach-cms'
import { Failure } from '../system/failure'
import { report, step } from '../system/progress'
import { readArguments } from '../system/read-arguments'
import type { Command } from './command'

const OPTIONS = { force: { type: 'boolean' } } as const

export function describeBackup({ at, documents, pictures }: BackupSummary): string {
  return `${documents} records and ${pictures} picture files, as of ${at.slice(0, 16).replace('T', ' ')} UTC`
}

async function backUp(args: string[]): Promise<number> {
  const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true })
  if (positionals.length > 1) throw new Failure('Name one file, or none.')

  const cms = await reachCms(requireShop(loadSettings()), { asItIs: true })
  const passed = [
    ...positionals.map((file) => userPath(file)),
    ...(values.force ? ['--force'] : []),
  ]
  const made = (await step('Backing up', () => runCmsCommand(cms, 'backup', passed))) as BackupMade
  report(`${describeBackup(made)} (${(made.bytes / 1e6).toFixed(1)} MB).`)
  if (made.missingPictures > 0) {
    report(
      `The shop lacks ${made.missingPictures} of its picture files, and so does the backup: check DATA_DIR, or the S3_ variables.`,
    )
  }
  console.log(made.file)
  return 0
}

export const backup: Command = {
  help: `Usage: npm run vitrina -- backup [FILE] [--force]

Writes the database and the pictures, as they are at one moment, to a .tar.gz, and prints its path.
FILE may be a folder; without it, the backup goes to BACKUP_DIR. The shop may be running or not.
A backup holds your customers' details and may hold the shop's secret: keep it private.

  --force   Replace FILE if it exists

DATA_DIR or DATABASE_URI chooses the shop, as for npm start.`,
  run: backUp,
}
