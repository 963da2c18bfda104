import { readFile } from 'node:fs/promises'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { mayImport } from '@vitrina/shared/operations/import-catalog'
import { importChoicesSchema } from '@vitrina/shared/operations/import-choices'
import { inEachSwitch } from '@vitrina/shared/operations/import-switches'
import type { CommandImport, ImportStatus } from '@vitrina/shared/operations/import-views'
import { describeProblem } from '@vitrina/shared/operations/problems'
import { z } from 'zod'
import { checkCatalog } from '../operations/imports/check-catalog'
import { totalsOf } from '../operations/imports/show-preview'
import { importHere } from '../operations/imports/start-import'
import { createImportIndexes } from '../operations/imports/store'
import { say, setLanguage } from '../platform/http/language'
import { Refusal } from '../platform/http/refusal'
import { CommandRefusal, report } from '../platform/process/command-events'
import { runCommand } from './run-command'

const optionsSchema = importChoicesSchema.extend({
  ...inEachSwitch(() => z.boolean().default(false)),
  remove: z.array(z.string()).optional(),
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
  const catalog = await checkCatalog(req, await readFile(file), request).catch((error: unknown) => {
    throw error instanceof Refusal ? new CommandRefusal(say(req, `refusal.${error.code}`)) : error
  })
  const value: CommandImport = {
    totals: totalsOf(catalog),
    newCategories: catalog.newCategories,
    problems: catalog.problems.map((problem) => describeProblem(language, problem)),
    status: mayImport(catalog, request)
      ? await importHere(req, catalog, request, { onStatus })
      : undefined,
  }
  report({ type: 'result', value })
})
