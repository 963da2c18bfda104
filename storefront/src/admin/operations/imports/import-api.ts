import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ImportChoices } from '@vitrina/shared/operations/import-choices'
import type { ImportStatus } from '@vitrina/shared/operations/import-views'
import { withQuery } from '~/lib/api'

export const IMPORTS_API = '/api/staff/imports'

/** What the owner says of a file, and asks of its import. */
export type Choices = ImportChoices & { updateStock?: boolean; images?: boolean }
export type Choose = (change: Choices) => void

export function importPath(action: string, language: Locale, choices: Choices): string {
  return withQuery(IMPORTS_API + action, {
    language,
    locale: choices.locale,
    encoding: choices.encoding,
    decimal: choices.decimal,
    mapping: choices.mapping && JSON.stringify(choices.mapping),
    categories: choices.categories && JSON.stringify(choices.categories),
    skipErrors: choices.skipErrors && 1,
    updateStock: choices.updateStock && 1,
    images: choices.images && 1,
  })
}

export function isUnderWay({ state, pictures }: ImportStatus): boolean {
  return state === 'running' || (state === 'done' && pictures.done < pictures.total)
}
