import { z } from 'zod'
import { identifier, invalid, optionalText, requiredText } from '../platform/field-schemas'
import { MAX_AMOUNT } from '../platform/pesos'
import type { RichText } from '../platform/rich-text'
import { inEachSearchText, SEARCH_TEXT_LIMITS } from '../platform/search-texts'
import { MAX_NAME_LENGTH, MAX_OPTIONS, MAX_PICTURES, MAX_VARIANTS } from './catalog-terms'
import { stockCountSchema } from './stock-schemas'
import { MAX_LOW_STOCK } from './stock-status'
import { tagsSchema } from './tags'
import { inEachField, problemOf, type VariantField, type VariantValues } from './variant-fields'

export const idSchema = z.string(invalid('choice')).regex(/^[0-9a-f]{24}$/)
export const amountSchema = z.int(invalid('amount')).min(0).max(MAX_AMOUNT)

export const lowStockSchema = z
  .int({ error: 'settings.problem.lowStock' })
  .min(0)
  .max(MAX_LOW_STOCK)

const nameSchema = optionalText(MAX_NAME_LENGTH)
const descriptionSchema = z
  .custom<RichText>(
    (value) =>
      z.object({ root: z.object({ children: z.array(z.unknown()) }) }).safeParse(value).success,
    invalid('invalid'),
  )
  .nullish()

function valueSchema(field: VariantField): z.ZodType {
  const { kind, max, isRequired, problem = 'field.invalid' } = field
  const error = problemOf(field)
  const schema =
    kind === 'text'
      ? identifier({ error: problem }).max(max, { error })
      : z.int({ error }).min(0).max(max)
  return isRequired ? schema.optional() : schema.nullish()
}

const valueSchemas = inEachField(valueSchema) as {
  [Name in keyof VariantValues]: z.ZodOptional<z.ZodType<VariantValues[Name]>>
}

const variantSchema = z.object({
  /** Left out for a new variant. For an existing one, fields left out stay as they are. */
  id: idSchema.optional(),
  ...valueSchemas,
  /** One value of each of the product's options. */
  optionValues: z.array(idSchema).max(MAX_OPTIONS).optional(),
  stock: stockCountSchema.optional(),
})

/**
 * The body of `POST /api/staff/products` and `PATCH /api/staff/products/{id}`, which answer with a
 * `StaffProduct`. What is left out stays as it is. `variants`, when given, lists all that remain.
 */
export const productChangesSchema = z.object({
  /** Of the `StaffProduct` that was edited. An old one is refused as `edited_meanwhile`. */
  version: requiredText(100).optional(),
  handle: requiredText(MAX_NAME_LENGTH).optional(),
  /** Blank, it is made again from the name. */
  slug: optionalText(MAX_NAME_LENGTH),
  name: z.object({ es: nameSchema, en: nameSchema }).optional(),
  description: z.object({ es: descriptionSchema, en: descriptionSchema }).optional(),
  ...inEachSearchText((text) => {
    const schema = optionalText(SEARCH_TEXT_LIMITS[text])
    return z.object({ es: schema, en: schema }).optional()
  }),
  category: idSchema.optional(),
  /** All that it will have. */
  tags: tagsSchema.optional(),
  images: z
    .array(z.object({ image: idSchema, color: idSchema.nullish() }))
    .max(MAX_PICTURES)
    .optional(),
  options: z.array(idSchema).max(MAX_OPTIONS).optional(),
  variants: z.array(variantSchema).min(1).max(MAX_VARIANTS).optional(),
  visible: z.boolean().optional(),
  featured: z.boolean().optional(),
  pickupOnly: z.boolean().optional(),
  /** Null for the shop's. */
  lowStock: lowStockSchema.nullish(),
})
export type ProductChanges = z.infer<typeof productChangesSchema>
