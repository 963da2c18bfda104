/** A link that an editor chose, as it is now. */
export interface LinkView {
  /** A path in the shop, without a language, or a whole address. */
  to: string
  label: string
}
