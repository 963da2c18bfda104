import type { ValidationFieldError } from 'payload'

/** A product that is about to be stored. */
export interface ProductDraft {
  /** Absent for a new one. */
  id?: string
  number?: number
  handle?: string
  /** The one that is asked for, as it was typed. Without it, one is made. */
  slug?: string
  savedSlug?: string
  /** What a slug is made from, where that is not its name. */
  slugSource?: string
  name: string
  category?: string
  options: string[]
  variants: { id?: string | null; optionValues: string[] }[]
  /** Any of these stops its save. */
  problems: ValidationFieldError[]
}

export type SavePath = 'payload' | 'bulk'
