import { readFile } from 'node:fs/promises'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { DECIMAL_MARKS } from '@vitrina/shared/imports/numbers'
import { isError } from '@vitrina/shared/imports/problems'
import { readCatalog } from '@vitrina/shared/imports/read-catalog'
import { translate } from '@vitrina/shared/messages/translate'
import { z } from 'zod'
import { importCatalog, ImportStopped } from '../features/imports/import-catalog'
import { CommandRefusal, report, runCommand } from '../lib/run-command'

const optionsSchema = z.object({
  locale: z.enum(LOCALES).optional(),
  decimal: z.enum(DECIMAL_MARKS).optional(),
  /** Of the person who reads the messages. */
  language: z.enum(LOCALES).default('en'),
})

const [file = '', options = '{}'] = process.argv.slice(2)
const { language, ...choices } = optionsSchema.parse(JSON.parse(options))

await runCommand(async (req) => {
  const catalog = readCatalog(await readFile(file), choices)
  const count = catalog.problems.filter(isError).length
  if (count > 0) throw new CommandRefusal(translate(language, 'import.refused', { count }))

  try {
    const value = await importCatalog(req, catalog, (done, total) =>
      report({ type: 'progress', step: 'Products', done, total }),
    )
    report({ type: 'result', value })
  } catch (error) {
    if (!(error instanceof ImportStopped)) throw error
    throw new CommandRefusal(translate(language, error.messageId, error.values))
  }
})
