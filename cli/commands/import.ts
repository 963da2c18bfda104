import { readFile } from 'node:fs/promises'
import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { countItems } from '@vitrina/shared/imports/import-item'
import { DECIMAL_MARKS } from '@vitrina/shared/imports/numbers'
import { describeProblem, isError } from '@vitrina/shared/imports/problems'
import { readCatalog, type ImportChoices } from '@vitrina/shared/imports/read-catalog'
import { z } from 'zod'
import { describeImport, readerLocale, type ImportReport } from '../imports/describe-import'
import { loadSettings, userPath } from '../settings/read-settings'
import { runCmsCommand } from '../shop/cms-command'
import { reachCms } from '../shop/reach-cms'
import { Failure } from '../system/failure'
import { step } from '../system/progress'
import { readArguments, type Command } from './command'

const OPTIONS = {
  'dry-run': { type: 'boolean' },
  json: { type: 'boolean' },
  locale: { type: 'string' },
  decimal: { type: 'string' },
} as const

const resultSchema = z.object({
  added: z.object({ products: z.number(), variants: z.number(), units: z.number() }),
  updated: z.number(),
})

function choose<T extends string>(
  option: string,
  allowed: readonly T[],
  value?: string,
): T | undefined {
  const choice = allowed.find((candidate) => candidate === value)
  if (value === undefined || choice) return choice
  throw new Failure(`--${option} must be "${allowed.join('" or "')}".`)
}

async function write(
  file: string,
  choices: ImportChoices,
  language: Locale,
): Promise<ImportReport['result']> {
  const cms = await reachCms(loadSettings())
  const args = [file, JSON.stringify({ ...choices, language })]
  return resultSchema.parse(await step('Importing', () => runCmsCommand(cms, 'import', args)))
}

async function importFile(args: string[]): Promise<number> {
  const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true })
  const [name, ...others] = positionals
  if (!name || others.length > 0) {
    throw new Failure('Name one file, as in: npm run vitrina -- import products.csv')
  }
  const file = userPath(name)
  const choices = {
    locale: choose('locale', LOCALES, values.locale),
    decimal: choose('decimal', DECIMAL_MARKS, values.decimal),
  }
  const bytes = await readFile(file).catch(() => {
    throw new Failure(`There is no file that can be read at ${file}: check its name.`)
  })

  const { items, problems, locale } = readCatalog(bytes, choices)
  const isRefused = problems.some(isError)
  const language = readerLocale(process.env)
  const report: ImportReport = {
    locale,
    totals: countItems(items),
    problems: problems.map((problem) => describeProblem(language, problem)),
    result: isRefused || values['dry-run'] ? undefined : await write(file, choices, language),
  }
  if (values.json) console.log(JSON.stringify({ ...report, items }, null, 2))
  else console[isRefused ? 'error' : 'log'](describeImport(language, report))
  return isRefused ? 1 : 0
}

export const importCatalog: Command = {
  help: `Usage: npm run vitrina -- import FILE [options]

Adds the products of a Shopify product CSV, and updates those whose handle the shop already has,
leaving their stock alone. A file with any error writes nothing. The shop may be running or not.

  --dry-run        Check the file and count its products; needs no database
  --json           Print the items, problems and result as JSON
  --locale es|en   The language of the file's text (else detected)
  --decimal .|,    The decimal mark of its numbers (else detected)

DATA_DIR or DATABASE_URI chooses the shop, as for npm start.`,
  run: importFile,
}
