import { existsSync } from 'node:fs'
import type { BackupSummary, Restored } from '@vitrina/shared/operations/backup-views'
import { RESTORE_OPTIONS, type RestoreChoices } from '@vitrina/shared/operations/restore-options'
import { claimDataDir, openDataDir } from '../data-dir/data-dir'
import { markPrepared, takeOwner } from '../data-dir/first-start'
import { openDatabase } from '../database/open-database'
import { loadSettings, userPath, type Settings } from '../settings/read-settings'
import { describeCms, runCmsCommand } from '../shop/cms-command'
import { Failure } from '../system/failure'
import { step } from '../system/progress'
import { readArguments } from '../system/read-arguments'
import { describeBackup } from './backup'
import type { Command } from './command'

function describeConnections(restored: Restored, { disconnect }: RestoreChoices): string {
  const fate = restored.hasSameSecret
    ? 'The shop uses them when it starts; --disconnect leaves them out.'
    : 'Their keys were encrypted with another secret: set PAYLOAD_SECRET to it, or connect them again.'
  return `Connected in Settings: ${restored.connections.join(', ')}. ${disconnect ? 'They were disconnected.' : fate}`
}

function describeRestore(restored: Restored, choices: RestoreChoices): string {
  const { safetyCopy, queuedEmails, unreadableFactors } = restored
  const emails = choices['drop-emails']
    ? 'They were dropped.'
    : 'They go when the shop starts, even if they went since; --drop-emails leaves them out.'
  const lines = [
    `Restored ${describeBackup(restored)}.`,
    safetyCopy && `The shop that was here is in ${safetyCopy}.`,
    queuedEmails && `Emails waiting to be sent: ${queuedEmails}. ${emails}`,
    restored.connections.length > 0 && describeConnections(restored, choices),
    unreadableFactors &&
      `The backup was made with another secret, so two-step codes won't work (accounts: ${unreadableFactors}). Set PAYLOAD_SECRET to that secret, or run: vitrina user EMAIL --totp-off`,
  ]
  return lines.filter(Boolean).join('\n')
}

async function check(settings: Settings, file: string): Promise<string> {
  const cms = describeCms(settings, openDataDir(settings.dataDir), '')
  const found = await step('Checking', () => runCmsCommand(cms, 'restore', [file, '--check']))
  return `The backup is whole: ${describeBackup(found as BackupSummary)}.`
}

async function replace(settings: Settings, file: string, choices: RestoreChoices): Promise<string> {
  const data = openDataDir(settings.dataDir)
  const { holder } = await claimDataDir(data)
  if (holder) {
    throw new Failure(`Vitrina is running on ${data.root} (process ${holder}): stop it first.`)
  }
  const cms = describeCms(settings, data, (await openDatabase(settings, data)).uri)
  const passed = [file, ...Object.keys(choices).map((flag) => `--${flag}`)]
  const restored = await step('Checking and restoring', () => runCmsCommand(cms, 'restore', passed))
  // The next start is no first start: it adds no demo, and has no new owner to show.
  markPrepared(data)
  takeOwner(data)
  return describeRestore(restored as Restored, choices)
}

async function restoreFile(args: string[]): Promise<number> {
  const { values, positionals } = readArguments({
    args,
    options: RESTORE_OPTIONS,
    allowPositionals: true,
  })
  const [name, ...others] = positionals
  if (!name || others.length > 0) {
    throw new Failure('Name one backup, as in: npm run vitrina -- restore shop.tar.gz')
  }
  const file = userPath(name)
  if (!existsSync(file)) throw new Failure(`There is no file at ${file}: check its name.`)
  const settings = loadSettings()
  console.log(await (values.check ? check(settings, file) : replace(settings, file, values)))
  return 0
}

export const restore: Command = {
  help: `Usage: npm run vitrina -- restore FILE [options]

Checks the whole of a backup, then makes the database and the pictures what they were in it.
Stop the shop first, on every machine.

  --check            Only check the backup; needs no database
  --force            Replace the shop that is there, after backing it up to BACKUP_DIR
  --no-safety-copy   With --force, don't back it up
  --drop-emails      Leave out the emails that were waiting to be sent
  --disconnect       Leave out what is connected in Settings, and the devices that get pushes, for a trial

DATA_DIR or DATABASE_URI chooses the shop, as for npm start.`,
  run: restoreFile,
}
