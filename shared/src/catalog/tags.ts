import { z } from 'zod'
import { invalid } from '../platform/field-schemas'
import { foldKeepingTilde } from '../platform/slugify'
import { stripInvisible } from '../platform/strip-invisible'

export const MAX_TAGS = 250
export const MAX_TAG_LENGTH = 255

/** Equal for tags that read alike. */
export const tagKey = foldKeepingTilde

/** Tags as they are stored. None holds a comma, and of those that read alike the first stays. */
export function tidyTags(tags: string[]): string[] {
  const spellings = new Map<string, string>()
  for (const typed of tags.flatMap((text) => text.split(','))) {
    const tag = stripInvisible(typed)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize('NFC')
    const key = tagKey(tag)
    if (key && !spellings.has(key)) spellings.set(key, tag)
  }
  return [...spellings.values()]
}

export function fitTagLimits(tags: string[]): boolean {
  return tags.length <= MAX_TAGS && tags.every((tag) => tag.length <= MAX_TAG_LENGTH)
}

/** The limits hold for the tidied tags. */
export const tagsSchema = z
  .array(z.string(invalid('invalid')), invalid('invalid'))
  .transform(tidyTags)
  .refine(fitTagLimits, invalid('tags'))
