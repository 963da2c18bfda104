import { readFile } from 'node:fs/promises'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { mayImport } from '@vitrina/shared/imports/import-catalog'
import { countItems } from '@vitrina/shared/imports/import-item'
import type { CommandImport } from '@vitrina/shared/imports/import-views'
import { describeProblem } from '@vitrina/shared/imports/problems'
import { readCatalog } from '@vitrina/shared/imports/read-catalog'
import { describeImport, readerLocale, type ImportReport } from '../imports/describe-import'
import { readImportOptions, type ImportOptions } from '../imports/import-options'
import { jsonItem } from '../imports/json-item'
import { loadSettings } from '../settings/read-settings'
import { runCmsCommand } from '../shop/cms-command'
import { reachCms } from '../shop/reach-cms'
import { Failure } from '../system/failure'
import { step } from '../system/progress'
import type { Command } from './command'

async function write({ file, choices }: ImportOptions, language: Locale): Promise<CommandImport> {
  const cms = await reachCms(loadSettings())
  const args = [file, JSON.stringify({ ...choices, language })]
  return (await step('Importing', () => runCmsCommand(cms, 'import', args))) as CommandImport
}

async function importFile(args: string[]): Promise<number> {
  const options = readImportOptions(args)
  const { file, choices } = options
  const bytes = await readFile(file).catch(() => {
    throw new Failure(`There is no file that can be read at ${file}: check its name.`)
  })

  const catalog = await readCatalog(bytes, choices)
  const language = readerLocale(process.env)
  const isSound = mayImport(catalog, choices)
  // The shop may find faults of its own in a file that reads well.
  const written = isSound && !options.isDryRun ? await write(options, language) : undefined
  const status = written?.status
  const isRefused = written ? !status : !isSound
  const items = isRefused ? [] : catalog.items
  const problems =
    written?.problems ?? catalog.problems.map((problem) => describeProblem(language, problem))

  const report: ImportReport = {
    locale: catalog.locale,
    layout: catalog.layout,
    state: isRefused ? 'refused' : (status?.state ?? 'checked'),
    totals: countItems(items),
    problems: [...problems, ...(status?.warnings ?? [])],
    result: status?.result,
    pictures: choices.images ? status?.pictures : undefined,
  }
  const isFailure = isRefused || report.state === 'failed'
  if (options.asJson) {
    const printed = items.map((item) => jsonItem(item, catalog.locale))
    console.log(JSON.stringify({ ...report, columns: catalog.columns, items: printed }, null, 2))
  } else {
    const hasPictures = items.some(({ pictures }) => pictures.length > 0)
    console[isFailure ? 'error' : 'log'](describeImport(language, report, { hasPictures }))
  }
  return isFailure ? 1 : 0
}

export const importCatalog: Command = {
  help: `Usage: npm run vitrina -- import FILE [options]

Adds the products of a CSV, TSV or XLSX from Shopify, WooCommerce, Tiendanube, Vitrina or your own
spreadsheet, and updates those that the shop already has, leaving their stock alone. A file with
any error writes nothing. The shop may be running or not.

  --dry-run             Check the file and count its products; needs no database
  --json                Print the columns, items, problems and result as JSON
  --locale es|en        The language of the file's text (else detected)
  --decimal .|,         The decimal mark of its numbers (else detected)
  --map HEADER=FIELD    What a column holds, as in "Costo=price"; "Notas=" ignores it. Repeatable
  --category TEXT=SLUG  Where one of the file's categories goes, as in "Blusas=tops". Repeatable
  --skip-errors         Leave out the products with errors, and import the rest
  --update-stock        Also set the stock of variants that the shop already has
  --images              Download the pictures that the file links to

DATA_DIR or DATABASE_URI chooses the shop, as for npm start.`,
  run: importFile,
}
