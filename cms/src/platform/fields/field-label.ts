import { getTranslation, type I18n } from '@payloadcms/translations'
import type { FlattenedField } from 'payload'

/** As a form names a field or, given its index, a row of one: "Variante 1". */
export function fieldLabel(field: FlattenedField, i18n: I18n, row?: number): string {
  const rowLabel = row !== undefined && field.type === 'array' && field.labels?.singular
  const label = String(getTranslation(rowLabel || field.label || field.name, i18n))
  // Spanish keeps a row's label in lower case, for "Agregar variante".
  return row === undefined ? label : `${label.charAt(0).toUpperCase()}${label.slice(1)} ${row + 1}`
}
