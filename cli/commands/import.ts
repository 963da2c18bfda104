import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { countItems } from '@vitrina/shared/operations/import-item'
import type { CommandImport, CommandReading } from '@vitrina/shared/operations/import-views'
import { describeProblem } from '@vitrina/shared/operations/problems'
import {
  describeImport,
  describeNotices,
  readerLocale,
  type ImportReport,
} from '../imports/describe-import'
import { readImportOptions, type ImportOptions } from '../imports/import-options'
import { loadSettings } from '../settings/read-settings'
import { systemEnvironment } from '../settings/system-environment'
import { runCmsCommand } from '../shop/cms-command'
import { reachCms } from '../shop/reach-cms'
import { Failure } from '../system/failure'
import { step } from '../system/progress'
import { makeScratch } from '../system/shutdown'
import type { Command } from './command'

/** The CMS's commands are other processes, which could not read a pipe. */
async function copyForCms(file: string): Promise<string> {
  const bytes = await readFile(file).catch(() => {
    throw new Failure(`There is no file that can be read at ${file}: check its name.`)
  })
  const copy = path.join(makeScratch(), 'catalog')
  await writeFile(copy, bytes)
  return copy
}

/** Needs no shop, and opens none. */
async function read({ file, choices, asJson }: ImportOptions): Promise<CommandReading> {
  const args = [file, JSON.stringify({ ...choices, asJson })]
  return (await runCmsCommand({ env: systemEnvironment() }, 'read-catalog', args)) as CommandReading
}

async function write({ file, choices }: ImportOptions, language: Locale): Promise<CommandImport> {
  const cms = await reachCms(loadSettings())
  const args = [file, JSON.stringify({ ...choices, language })]
  return (await step('Importing', () => runCmsCommand(cms, 'import', args))) as CommandImport
}

async function importFile(args: string[]): Promise<number> {
  const given = readImportOptions(args)
  const options = { ...given, file: await copyForCms(given.file) }
  const { choices } = options

  const catalog = await read(options)
  const language = readerLocale(process.env)
  const { isSound } = catalog
  // The shop may find faults of its own in a file that reads well.
  const written = isSound && !options.isDryRun ? await write(options, language) : undefined
  const status = written?.status
  const isRefused = written ? !status : !isSound

  const problems =
    written?.problems ?? catalog.problems.map((problem) => describeProblem(language, problem))

  const report: ImportReport = {
    locale: catalog.locale,
    layout: catalog.layout,
    state: isRefused ? 'refused' : (status?.state ?? 'checked'),
    totals: isRefused ? countItems([]) : catalog.totals,
    problems: [
      ...problems,
      ...(status?.warnings ?? []),
      ...(status?.failure ? [status.failure] : []),
    ],
    result: status?.result,
    pictures: choices.images ? status?.pictures : undefined,
  }
  const isFailure = isRefused || report.state === 'failed'
  if (options.asJson) {
    const items = isRefused ? [] : catalog.items
    console.log(JSON.stringify({ ...report, columns: catalog.columns, items }, null, 2))
  } else {
    const notices = describeNotices(language, written ?? { totals: catalog.cautions }, choices)
    console[isFailure ? 'error' : 'log'](describeImport(language, report, { ...catalog, notices }))
  }
  return isFailure ? 1 : 0
}

export const importCatalog: Command = {
  help: `Usage: npm run vitrina -- import FILE [options]

Adds the products of a CSV, TSV or XLSX from Shopify, WooCommerce, Tiendanube, Wix, Vitrina or your
own spreadsheet, and updates those that the shop already has, leaving their stock alone. A file with
any error writes nothing. The shop may be running or not.

  --dry-run             Check the file and count its products; needs no database
  --json                Print the columns, items, problems and result as JSON
  --locale es|en        The language of the file's text (else detected)
  --encoding NAME       utf-8, windows-1252, utf-16le, utf-16be or macintosh (else detected)
  --lists split|keep    Whether a cell such as CH/M/G is several sizes or one
  --decimal .|,         The decimal mark of its numbers (else detected)
  --map HEADER=FIELD    What a column holds, as in "Costo=price"; "Notas=" ignores it. Repeatable
  --category TEXT=SLUG  Where one of the file's categories goes, as in "Blusas=tops". Repeatable
  --skip-errors         Leave out the products with errors, and import the rest
  --update-stock        Also set the stock of variants that the shop already has
  --images              Download the pictures that the file links to
  --remove-variants     Remove the variants that the file's products have only in the shop
  --move-categories     Move products that the shop already has to the file's categories
  --mark-new            Give the products that it adds the "New" badge
  --overwrite           Where an export and the shop both changed a cell, take the file's
  --restore-deleted     Bring back what an export has and the shop has deleted since

DATA_DIR or DATABASE_URI chooses the shop, as for npm start.`,
  run: importFile,
}
