import { getTranslation, type I18n } from '@payloadcms/translations'
import { asRecord } from '@vitrina/shared/platform/is-record'
import type { FlattenedBlocksField, FlattenedField } from 'payload'
import { fieldsOfRow, innerFields } from '../../../platform/database/row-fields'
import { fieldLabel } from '../../../platform/fields/field-label'
import type { UnitValue } from '../texts/unit'
import type { Text } from './text-source'

type Values = Record<string, unknown>

function isLocalizedText(field: FlattenedField): boolean {
  if (!field.localized || ('hasMany' in field && field.hasMany)) return false
  return ['text', 'textarea', 'richText'].includes(field.type)
}

export function holdsText(field: FlattenedField): boolean {
  if ('virtual' in field && field.virtual) return false
  return innerFields(field)?.some(holdsText) ?? isLocalizedText(field)
}

function within(path: string, label: string, texts: Text[]): Text[] {
  return texts.map((text) => ({
    ...text,
    path: `${path}.${text.path}`,
    labels: [label, ...text.labels],
  }))
}

/** By its type, and numbered only among several of that type: "Portada", "Tarjetas con foto 2". */
function blockLabel(field: FlattenedBlocksField, rows: Values[], row: Values, i18n: I18n): string {
  const block = field.blocks.find(({ slug }) => slug === row.blockType)
  const label = String(getTranslation(block?.labels?.singular ?? '', i18n))
  const alike = rows.filter(({ blockType }) => blockType === row.blockType)
  return alike.length > 1 ? `${label} ${alike.indexOf(row) + 1}` : label
}

function textsOfField(field: FlattenedField, value: unknown, i18n: I18n): Text[] {
  if (field.type === 'array' || field.type === 'blocks') {
    const rows = Array.isArray(value) ? value.map(asRecord) : []
    return rows.flatMap((row, index) =>
      within(
        `${field.name}.${String(row.id)}`,
        field.type === 'array'
          ? fieldLabel(field, i18n, index)
          : blockLabel(field, rows, row, i18n),
        textsOf(fieldsOfRow(field, row), row, i18n),
      ),
    )
  }
  const label = fieldLabel(field, i18n)
  if ('flattenedFields' in field)
    return within(field.name, label, textsOf(field.flattenedFields, value, i18n))
  const format = field.type === 'richText' ? 'rich' : 'plain'
  const isMultiline = field.type !== 'text'
  return [{ path: field.name, labels: [label], format, isMultiline, values: asRecord(value) }]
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
