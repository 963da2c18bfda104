import { readFile } from 'node:fs/promises'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { mayImport } from '@vitrina/shared/imports/import-catalog'
import { importChoicesSchema } from '@vitrina/shared/imports/import-choices'
import type { CommandImport, ImportStatus } from '@vitrina/shared/imports/import-views'
import { describeProblem } from '@vitrina/shared/imports/problems'
import { z } from 'zod'
import { checkCatalog } from '../features/imports/check-catalog'
import { importHere } from '../features/imports/import-here'
import { createImportIndexes } from '../features/imports/import-records'
import { setLanguage } from '../lib/language'
import { report } from '../lib/command-events'
import { runCommand } from '../lib/run-command'

const optionsSchema = importChoicesSchema.extend({
  updateStock: z.boolean().default(false),
  images: z.boolean().default(false),
  /** Of the person who reads the messages. */
  language: z.enum(LOCALES).default('en'),
})

const [file = '', options = '{}'] = process.argv.slice(2)
const { language, ...request } = optionsSchema.parse(JSON.parse(options))

function onStatus({ state, done, total, pictures }: ImportStatus): void {
  if (state === 'running') report({ type: 'progress', step: 'Products', done, total })
  else report({ type: 'progress', step: 'Pictures', ...pictures })
}

await runCommand(async (req) => {
  await setLanguage(req, language)
  await createImportIndexes(req.payload)
  const catalog = await checkCatalog(req, await readFile(file), request)
  const value: CommandImport = {
    problems: catalog.problems.map((problem) => describeProblem(language, problem)),
    status: mayImport(catalog, request)
      ? await importHere(req, catalog, request, { onStatus })
      : undefined,
  }
  report({ type: 'result', value })
})
