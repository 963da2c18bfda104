import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { CollectionSlug, FlattenedField } from 'payload'
import { innerFields } from '../database/row-fields'

/** The paths, from a field's own value, at which it may hold what is looked for. */
type Inside = (field: FlattenedField) => string[]

/** As MongoDB's queries take them: through groups, rows and blocks, and in each language. */
function storedPaths(fields: FlattenedField[], inside: Inside): string[] {
  const paths = fields.flatMap((field) => {
    if ('virtual' in field && field.virtual) return []
    const inner = innerFields(field)
    const ends = inner ? storedPaths(inner, inside).map((path) => `.${path}`) : inside(field)
    const starts = field.localized ? LOCALES.map((each) => `${field.name}.${each}`) : [field.name]
    return starts.flatMap((start) => ends.map((end) => start + end))
  })
  return [...new Set(paths)]
}

/** Where a document with these fields can hold the id of one of that collection's. */
export function pathsToIds(fields: FlattenedField[], slug: CollectionSlug): string[] {
  return storedPaths(fields, (field) => {
    if (field.type === 'richText') return slug === 'media' ? ['.root.children.value'] : []
    return 'relationTo' in field && field.relationTo === slug ? [''] : []
  })
}

/** In a paragraph, a list, and a list inside a list. */
const RICH_TEXT_LINKS = [2, 3, 5].map((depth) => `.root${'.children'.repeat(depth)}.fields.url`)

/** Where it can hold an address that someone typed. */
export function pathsToAddresses(fields: FlattenedField[]): string[] {
  return storedPaths(fields, (field) => {
    if (field.type === 'richText') return RICH_TEXT_LINKS
    return field.custom?.isLink ? [''] : []
  })
}
