import { z } from 'zod'
import { LOCALES } from '../i18n/locales'
import { invalid } from '../platform/field-schemas'
import { IMPORT_FIELDS } from './import-fields'
import { DECIMAL_MARKS } from './numbers'

/** What the owner says of a file, in place of what would be detected. */
export const importChoicesSchema = z.object({
  locale: z.enum(LOCALES, invalid('choice')).optional(),
  decimal: z.enum(DECIMAL_MARKS, invalid('choice')).optional(),
  /** A column's header to its field, or to null to ignore it. Other columns stay as detected. */
  mapping: z
    .record(z.string(), z.enum(IMPORT_FIELDS, invalid('choice')).nullable(), invalid('invalid'))
    .optional(),
  /** A category's text in the file to the slug of one of the shop's. */
  categories: z.record(z.string(), z.string(invalid('choice')), invalid('invalid')).optional(),
  skipErrors: z.boolean(invalid('invalid')).optional(),
})
export type ImportChoices = z.infer<typeof importChoicesSchema>
