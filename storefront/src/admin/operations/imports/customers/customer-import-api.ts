import type { Locale } from '@vitrina/shared/i18n/locales'
import type { CustomerField, CustomerImport } from '@vitrina/shared/operations/customer-import'
import type { FileChoices } from '@vitrina/shared/operations/file-preview'
import { withQuery } from '~/lib/api'

export const CUSTOMER_IMPORTS_API = '/api/staff/customer-imports'

export type CustomerChoices = FileChoices<CustomerField>
export type OnImport = (done: CustomerImport) => void

export function customerImportPath(
  action: string,
  language: Locale,
  { encoding, mapping, skipErrors }: CustomerChoices,
): string {
  return withQuery(CUSTOMER_IMPORTS_API + action, {
    language,
    encoding,
    mapping: mapping && JSON.stringify(mapping),
    skipErrors: skipErrors && 1,
  })
}
