import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ImportChoices } from '@vitrina/shared/operations/import-choices'
import { inEachSwitch, type ImportSwitches } from '@vitrina/shared/operations/import-switches'
import type { ImportStatus } from '@vitrina/shared/operations/import-views'
import { withQuery } from '~/lib/api'

export const IMPORTS_API = '/api/staff/imports'

/** What the owner says of a file, and asks of its import. */
export type Choices = ImportChoices & ImportSwitches
export type Choose = (change: Choices) => void

export function importPath(action: string, language: Locale, choices: Choices): string {
  return withQuery(IMPORTS_API + action, {
    language,
    locale: choices.locale,
    encoding: choices.encoding,
    decimal: choices.decimal,
    lists: choices.lists,
    mapping: choices.mapping && JSON.stringify(choices.mapping),
    categories: choices.categories && JSON.stringify(choices.categories),
    skipErrors: choices.skipErrors && 1,
    ...inEachSwitch((name) => choices[name] && 1),
    remove: choices.remove?.join(),
  })
}

export function isUnderWay({ state, pictures, undo }: ImportStatus): boolean {
  if (undo) return undo.state === 'running'
  return state === 'running' || (state === 'done' && pictures.done < pictures.total)
}
