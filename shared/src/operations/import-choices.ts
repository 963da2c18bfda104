import { z } from 'zod'
import { LOCALES } from '../i18n/locales'
import { encodingNamed, ENCODINGS } from '../platform/encodings'
import { invalid } from '../platform/field-schemas'
import { IMPORT_FIELDS } from './import-fields'
import { DECIMAL_MARKS } from './numbers'

/** By any of its usual labels, such as "UTF-8" or "latin1". */
export const encodingSchema = z.preprocess(
  (label) => (typeof label === 'string' && encodingNamed(label)) || label,
  z.enum(ENCODINGS, invalid('choice')),
)

export const LIST_CHOICES = ['split', 'keep'] as const
export type ListChoice = (typeof LIST_CHOICES)[number]

/** What the owner says of a file, in place of what would be detected. */
export const importChoicesSchema = z.object({
  locale: z.enum(LOCALES, invalid('choice')).optional(),
  encoding: encodingSchema.optional(),
  /** Whether a cell such as "CH/M/G" gives a variant for each value, or is one value. */
  lists: z.enum(LIST_CHOICES, invalid('choice')).optional(),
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
