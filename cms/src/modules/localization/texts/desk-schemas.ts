import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { RichText, RichTextNode } from '@vitrina/shared/platform/rich-text'
import { z } from 'zod'
import { UNIT_STATUSES, type TranslationUnit, type UnitStatus, type UnitValue } from '../texts/unit'

/** As many documents as one transaction saves with time to spare. */
export const MAX_TEXTS_PER_SAVE = 250

export const unitFilterSchema = z.object({
  target: z.enum(LOCALES),
  kind: z.string().max(100).optional(),
  status: z.enum([...UNIT_STATUSES, 'pending']).optional(),
  search: z.string().trim().max(200).optional(),
})

export const deskQuerySchema = unitFilterSchema.extend({ after: z.string().max(300).optional() })

const nodeSchema: z.ZodType<Pick<RichTextNode, 'type'>> = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  children: z.lazy(() => z.array(nodeSchema)).optional(),
})
const richTextSchema = z.object({ root: z.object({ children: z.array(nodeSchema) }) })

const editSchema = z.object({
  id: z.string(),
  /** Other texts with the same source, which take the same translation. */
  copies: z.array(z.string()).default([]),
  sourceHash: z.string(),
  targetHash: z.string().optional(),
  value: z.union([
    z.string(),
    z.custom<RichText>((value) => richTextSchema.safeParse(value).success),
  ]),
})

export const deskSaveSchema = z.object({
  target: z.enum(LOCALES),
  edits: z
    .array(editSchema)
    .transform((edits) =>
      edits.flatMap(({ copies, ...edit }) => [edit.id, ...copies].map((id) => ({ ...edit, id }))),
    )
    .refine((edits) => edits.length <= MAX_TEXTS_PER_SAVE, 'desk.problem.tooMany'),
})

/** Texts with the same source, translation and status, of which `unit` is the first. */
export interface DeskRow {
  unit: TranslationUnit
  /** The ids of the others, as many as one save takes. */
  copies: string[]
  /** How the same source is translated elsewhere. */
  suggestion: UnitValue | null
}

export interface DeskPage {
  rows: DeskRow[]
  total: number
  /** Send it as `after` for more. Page numbers would skip rows, as saved ones leave the filter. */
  next: string | null
}

export interface KindProgress extends Record<UnitStatus, number> {
  kind: string
  label: string
}
