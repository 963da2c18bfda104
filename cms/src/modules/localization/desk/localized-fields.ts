import type { I18n } from '@payloadcms/translations'
import { asRecord } from '@vitrina/shared/platform/is-record'
import type { FlattenedField } from 'payload'
import { fieldLabel } from '../../../platform/fields/field-label'
import type { UnitValue } from '../texts/unit'
import type { Text } from './text-source'

type Values = Record<string, unknown>

function isLocalizedText(field: FlattenedField): boolean {
  if (!field.localized || ('hasMany' in field && field.hasMany)) return false
  return ['text', 'textarea', 'richText'].includes(field.type)
}

export function holdsText(field: FlattenedField): boolean {
  return 'flattenedFields' in field ? field.flattenedFields.some(holdsText) : isLocalizedText(field)
}

function textsOfField(field: FlattenedField, value: unknown, i18n: I18n): Text[] {
  const label = fieldLabel(field, i18n)
  if (!('flattenedFields' in field)) {
    const format = field.type === 'richText' ? 'rich' : 'plain'
    const isMultiline = field.type !== 'text'
    return [{ path: field.name, labels: [label], format, isMultiline, values: asRecord(value) }]
  }
  const within = (path: string, name: string, inner: unknown): Text[] =>
    textsOf(field.flattenedFields, inner, i18n).map((text) => ({
      ...text,
      path: `${path}.${text.path}`,
      labels: [name, ...text.labels],
    }))
  if (field.type !== 'array') return within(field.name, label, value)

  return (Array.isArray(value) ? value : []).flatMap((row, index) =>
    within(`${field.name}.${String(asRecord(row).id)}`, fieldLabel(field, i18n, index), row),
  )
}

/** The localized texts of a document as MongoDB holds it, in the order of its form. */
export function textsOf(fields: FlattenedField[], stored: unknown, i18n: I18n): Text[] {
  return fields
    .filter(holdsText)
    .flatMap((field) => textsOfField(field, asRecord(stored)[field.name], i18n))
}

function replaced(holder: unknown, [step, ...rest]: string[], value: UnitValue): unknown {
  if (step === undefined) return value
  if (Array.isArray(holder)) {
    return holder.map((row) => (asRecord(row).id === step ? replaced(row, rest, value) : row))
  }
  return { ...asRecord(holder), [step]: replaced(asRecord(holder)[step], rest, value) }
}

/** The top-level fields to save so that a document, read in one language, takes these texts. */
export function changesTo(document: object, values: Map<string, UnitValue>): Values {
  const changes: Values = {}
  for (const [path, value] of values) {
    const [name = '', ...rest] = path.split('.')
    changes[name] = replaced(changes[name] ?? asRecord(document)[name], rest, value)
  }
  return changes
}
