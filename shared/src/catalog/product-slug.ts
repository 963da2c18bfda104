import { slugify } from '../platform/slugify'

/** A slug may be as long as a name, and this leaves room for a number after it. */
const MAX_STEM_LENGTH = 200

const SPELLED_OUT: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd' }

export const isProductNumber = (text: string): boolean => /^\d+$/.test(text)

/**
 * Plain letters, digits and hyphens, which no address needs to escape, and never digits alone.
 * Empty for a text with nothing of the kind.
 */
export function productSlug(text: string): string {
  const slug = slugify(text.replace(/['’´™®]/g, ''))
    .replace(/[^a-z\d-]/gu, (letter) => SPELLED_OUT[letter] ?? '-')
    .replace(/-+/g, '-')
    .replace(/^-|-$/g, '')
  return isProductNumber(slug) ? `producto-${slug}` : slug
}

/** The slug that a handle or a name gives a product, before any other product is considered. */
export function suggestedSlug(text: string): string {
  return productSlug(productSlug(text).slice(0, MAX_STEM_LENGTH)) || 'producto'
}
