import { LOCALES } from '@vitrina/shared/i18n/locales'
import { LIST_CHOICES, type ImportChoices } from '@vitrina/shared/operations/import-choices'
import { IMPORT_FIELDS } from '@vitrina/shared/operations/import-fields'
import { ALL_VARIANTS, type ImportSwitches } from '@vitrina/shared/operations/import-switches'
import { DECIMAL_MARKS } from '@vitrina/shared/operations/numbers'
import { encodingNamed, ENCODINGS } from '@vitrina/shared/platform/encodings'
import { userPath } from '../settings/read-settings'
import { Failure } from '../system/failure'
import { readArguments } from '../system/read-arguments'

const OPTIONS = {
  'dry-run': { type: 'boolean' },
  json: { type: 'boolean' },
  locale: { type: 'string' },
  encoding: { type: 'string' },
  decimal: { type: 'string' },
  lists: { type: 'string' },
  map: { type: 'string', multiple: true },
  category: { type: 'string', multiple: true },
  'skip-errors': { type: 'boolean' },
  'update-stock': { type: 'boolean' },
  images: { type: 'boolean' },
  overwrite: { type: 'boolean' },
  'restore-deleted': { type: 'boolean' },
  'remove-variants': { type: 'boolean' },
  'move-categories': { type: 'boolean' },
  'mark-new': { type: 'boolean' },
} as const

export interface ImportOptions {
  file: string
  isDryRun: boolean
  asJson: boolean
  choices: ImportChoices & ImportSwitches
}

function choose<T extends string>(
  option: string,
  allowed: readonly T[],
  value?: string,
): T | undefined {
  const choice = allowed.find((candidate) => candidate === value)
  if (value === undefined || choice) return choice
  throw new Failure(`${option} must be "${allowed.join('" or "')}".`)
}

function pairs(option: string, example: string, given: string[] = []): [string, string][] {
  return given.map((pair) => {
    const at = pair.lastIndexOf('=')
    if (at < 1) throw new Failure(`Write ${option} as in: ${option} "${example}"`)
    return [pair.slice(0, at), pair.slice(at + 1)]
  })
}

export function readImportOptions(args: string[]): ImportOptions {
  const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true })
  const [name, ...others] = positionals
  if (!name || others.length > 0) {
    throw new Failure('Name one file, as in: npm run vitrina -- import products.csv')
  }
  const mapping = pairs('--map', 'Costo=price', values.map).map(
    ([header, field]) =>
      [header, choose('The field in --map', IMPORT_FIELDS, field || undefined) ?? null] as const,
  )
  return {
    file: userPath(name),
    isDryRun: values['dry-run'] ?? false,
    asJson: values.json ?? false,
    choices: {
      locale: choose('--locale', LOCALES, values.locale),
      decimal: choose('--decimal', DECIMAL_MARKS, values.decimal),
      encoding: choose(
        '--encoding',
        ENCODINGS,
        encodingNamed(values.encoding ?? '') ?? values.encoding,
      ),
      lists: choose('--lists', LIST_CHOICES, values.lists),
      mapping: Object.fromEntries(mapping),
      categories: Object.fromEntries(pairs('--category', 'Blusas=tops', values.category)),
      skipErrors: values['skip-errors'],
      updateStock: values['update-stock'],
      images: values.images,
      overwrite: values.overwrite,
      restoreDeleted: values['restore-deleted'],
      remove: values['remove-variants'] ? [ALL_VARIANTS] : undefined,
      moveCategories: values['move-categories'],
      markNew: values['mark-new'],
    },
  }
}
