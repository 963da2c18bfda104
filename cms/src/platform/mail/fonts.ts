import type { EmailLook } from './email'

// Mail programs load no fonts, so the brand only chooses between these.

export const SANS = '-apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif'

/** A `font` value, for a size such as `20px/1.3`. */
export function headingFont({ hasSerifHeadings }: EmailLook, size: string): string {
  return hasSerifHeadings ? `400 ${size} Georgia,serif` : `600 ${size} ${SANS}`
}
