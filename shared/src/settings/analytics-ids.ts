export const ANALYTICS_VENDORS = ['google', 'meta'] as const
export type AnalyticsVendor = (typeof ANALYTICS_VENDORS)[number]

/** Of the vendors that the owner has connected. */
export type AnalyticsIds = Partial<Record<AnalyticsVendor, string>>

const ID_IN_TEXT: Record<AnalyticsVendor, RegExp> = {
  google: /(?<![\w-])G-[A-Z\d]{8,12}(?![\w-])/g,
  meta: /(?<![\w-])\d{14,17}(?![\w-])/g,
}

/** The id in whatever was pasted, be it the vendor's whole snippet. Null unless there is just one. */
export function findAnalyticsId(vendor: AnalyticsVendor, pasted: string): string | null {
  const text = pasted
    .toUpperCase()
    .replace(/\bG\s*\p{Pd}\s*/gu, 'G-')
    .replace(/(?<=\d) (?=\d)/g, '')
  const [id, ...others] = new Set(text.match(ID_IN_TEXT[vendor]))
  return id && others.length === 0 ? id : null
}

/** Null for a shop that has none. */
export function connectedIds(
  stored: Partial<Record<AnalyticsVendor, string | null>> = {},
): AnalyticsIds | null {
  const ids = ANALYTICS_VENDORS.flatMap((vendor) =>
    stored[vendor] ? [[vendor, stored[vendor]]] : [],
  )
  return ids.length > 0 ? Object.fromEntries(ids) : null
}
