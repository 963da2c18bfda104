/** The `productId` of a line that staff typed at the counter. It has no variant, and no stock. */
export const NO_PRODUCT = 0

/** It stands for a variant's, so that the item can be returned like any line. */
export const customItemId = (number: number): string => `custom-${number}`

export function isCustomItem({ variantId }: { variantId: string }): boolean {
  return /^custom-\d+$/.test(variantId)
}

export function withoutCustomItems<Line extends { variantId: string }>(lines: Line[]): Line[] {
  return lines.filter((line) => !isCustomItem(line))
}
