/** `GET /api/shop/categories/{slug}/size-guide`. Each size has a value for each measure. */
export interface SizeGuideView {
  name: string
  advice: string
  measures: string[]
  sizes: { label: string; values: string[] }[]
}
