import type { FlattenedArrayField, FlattenedBlocksField, FlattenedField } from 'payload'

/** Every field that a group, an array or any of a field's blocks can hold. Undefined for a plain one. */
export function innerFields(field: FlattenedField): FlattenedField[] | undefined {
  if (field.type === 'blocks') return field.blocks.flatMap((block) => block.flattenedFields)
  return 'flattenedFields' in field ? field.flattenedFields : undefined
}

/** The fields of one row, which in blocks depend on its type. */
export function fieldsOfRow(
  field: FlattenedArrayField | FlattenedBlocksField,
  row: Record<string, unknown>,
): FlattenedField[] {
  if (field.type === 'array') return field.flattenedFields
  return field.blocks.find(({ slug }) => slug === row.blockType)?.flattenedFields ?? []
}
