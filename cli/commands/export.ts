import { existsSync } from 'node:fs'
import { access, constants } from 'node:fs/promises'
import path from 'node:path'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { SHEET_FORMATS, type SheetFormat } from '@vitrina/shared/platform/sheet-formats'
import { z } from 'zod'
import { readerLocale } from '../imports/describe-import'
import { loadSettings, userPath } from '../settings/read-settings'
import { runCmsCommand } from '../shop/cms-command'
import { reachCms, requireShop } from '../shop/reach-cms'
import { Failure } from '../system/failure'
import { step } from '../system/progress'
import { readArguments } from '../system/read-arguments'
import type { Command } from './command'

const OPTIONS = {
  locale: { type: 'string' },
  force: { type: 'boolean' },
} as const

function readFile([name = '', ...others]: string[]): { file: string; format: SheetFormat } {
  const format = SHEET_FORMATS.find((ending) => name.toLowerCase().endsWith(`.${ending}`))
  if (format && others.length === 0) return { file: userPath(name), format }
  throw new Failure('Name one .csv or .xlsx file, as in: npm run vitrina -- export products.xlsx')
}

async function exportFile(args: string[]): Promise<number> {
  const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true })
  const { file, format } = readFile(positionals)
  const language = readerLocale(process.env)
  const locale = LOCALES.find((candidate) => candidate === (values.locale ?? language))
  if (!locale) throw new Failure('--locale must be "es" or "en".')
  if (existsSync(file) && !values.force) {
    throw new Failure(`${file} already exists: choose another name, or add --force to replace it.`)
  }
  await access(path.dirname(file), constants.W_OK).catch(() => {
    throw new Failure(`There is no folder that can be written to at ${path.dirname(file)}.`)
  })

  const cms = await reachCms(requireShop(loadSettings()))
  const count = await step('Exporting', () => runCmsCommand(cms, 'export', [file, format, locale]))
  console.log(
    translate(language, 'productExport.written', { count: z.number().parse(count), file }),
  )
  return 0
}

export const exportProducts: Command = {
  help: `Usage: npm run vitrina -- export FILE [options]

Writes every product, in both languages, to a spreadsheet that the import command reads back.
FILE ends in .csv or .xlsx. The shop may be running or not.

  --locale es|en   The language of the headers (else that of your terminal)
  --force          Replace FILE if it exists

DATA_DIR or DATABASE_URI chooses the shop, as for npm start.`,
  run: exportFile,
}
