export const MAX_SECTIONS = 20
export const MAX_CARDS = 6

/** How many items each type of list shows. */
export const SHOWN_COUNTS = {
  featuredProducts: { usual: 8, most: 24 },
  collectionProducts: { usual: 4, most: 24 },
  reviews: { usual: 3, most: 9 },
  latestPosts: { usual: 3, most: 9 },
}
