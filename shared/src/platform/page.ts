/** One page of a list. `total` counts the items of all its pages. */
export interface Page<Item> {
  total: number
  page: number
  pages: number
  items: Item[]
}
