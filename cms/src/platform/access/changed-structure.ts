import { asRecord, asRecords, isRecord } from '@vitrina/shared/platform/is-record'
import type { FlattenedField } from 'payload'
import { fieldsOfRow } from '../database/row-fields'

type Values = Record<string, unknown>

const SET_BY_PAYLOAD = ['createdAt', 'updatedAt', 'url', 'thumbnailURL']

/** A form sends "nothing" in several ways, and a relation as its id or as the document. */
function comparable(value: unknown): string {
  if (Array.isArray(value)) return value.map(comparable).join()
  if (isRecord(value)) return JSON.stringify(value.id ?? value)
  return value === null || value === undefined || value === '' || value === false
    ? ''
    : JSON.stringify(value)
}

function changedInField(field: FlattenedField, before: unknown, after: unknown): string[] {
  if (field.type === 'group' || field.type === 'tab') {
    return changedStructure(field.flattenedFields, asRecord(before), asRecord(after)).map(
      (path) => `${field.name}.${path}`,
    )
  }
  if (comparable(before) !== comparable(after)) return [field.name]
  if (field.type !== 'array' && field.type !== 'blocks') return []

  const rowsBefore = asRecords(before)
  return asRecords(after).flatMap((row, index) => {
    const old = rowsBefore[index] ?? {}
    const changed =
      field.type === 'blocks' && row.blockType !== old.blockType
        ? ['blockType']
        : changedStructure(fieldsOfRow(field, row), old, row)
    return changed.map((path) => `${field.name}.${index}.${path}`)
  })
}

/** The paths at which two documents differ in anything but localized text. */
export function changedStructure(
  fields: FlattenedField[],
  before: Values,
  after: Values,
): string[] {
  return fields
    .filter(
      (field) => !field.localized && !('virtual' in field) && !SET_BY_PAYLOAD.includes(field.name),
    )
    .flatMap((field) => changedInField(field, before[field.name], after[field.name]))
}
