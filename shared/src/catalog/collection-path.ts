/** The page of a collection, or of the category with this slug. */
export const collectionPath = (slug: string): string => `/collections/${encodeURIComponent(slug)}`
