import { z } from 'zod'
import type { Localized } from '../i18n/locales'
import { invalid, optionalText } from '../platform/field-schemas'
import { DEPARTMENTS, MAX_NAME_LENGTH, type Department } from './catalog-terms'
import { idSchema } from './product-schemas'

/** Both languages as stored, with no fallback. */
export interface StaffCategory {
  id: string
  slug: string
  name: Localized
  /** The shop shows it in place of the name. */
  shortName: Localized
  department: Department
  sizeGuide: string | null
  products: number
  /** How many of its products shoppers see. Without any, they don't see the category. */
  visible: number
}

/** `GET /api/staff/categories`, and the answer to every change: all of them, in the shop's order. */
export interface StaffCategoryList {
  items: StaffCategory[]
}

/** `GET /api/staff/categories/{id}`. */
export interface StaffCategoryDetail extends StaffCategory {
  /** The pages that link to it, each named in the person's language. */
  linkedFrom: string[]
}

const text = optionalText(MAX_NAME_LENGTH)
const inBothLanguages = z.object({ es: text, en: text }, invalid('invalid')).optional()

/** What is left out stays as it is, but a new name clears a short one that isn't sent with it. */
export const categoryChangesSchema = z.object({
  name: inBothLanguages,
  shortName: inBothLanguages,
  department: z.enum(DEPARTMENTS, invalid('choice')).optional(),
})
export type CategoryChanges = z.infer<typeof categoryChangesSchema>

export const categoryOrderSchema = z.object({ order: z.array(idSchema, invalid('required')) })

export const categoryMergeSchema = z.object({ into: idSchema })
