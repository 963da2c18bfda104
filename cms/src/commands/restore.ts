import path from 'node:path'
import { parseArgs } from 'node:util'
import { RESTORE_OPTIONS } from '@vitrina/shared/operations/restore-options'
import { summarize } from '../operations/backups/backup-format'
import { checkBackup } from '../operations/backups/read-backup'
import { restore } from '../operations/backups/restore'
import { connectToShop } from '../operations/backups/shop-data'
import {
  CommandRefusal,
  report,
  reportProgress,
  runAndExit,
} from '../platform/process/command-events'

const { values, positionals } = parseArgs({ options: RESTORE_OPTIONS, allowPositionals: true })

await runAndExit(async () => {
  if (!positionals[0]) throw new CommandRefusal('Name the backup to restore.')
  const file = path.resolve(positionals[0])
  if (values.check) {
    const { manifest, pictures } = await checkBackup(file)
    return report({ type: 'result', value: summarize(manifest, pictures.size) })
  }
  const options = { ...values, onPicture: reportProgress('Pictures') }
  report({ type: 'result', value: await restore(await connectToShop(), file, options) })
})
