export const MAX_BODY_BYTES = 1024 * 1024
/** Room for rich text, where each level of a list takes four. */
export const MAX_NESTING = 100

export interface Shape {
  /** How many objects and lists lie one inside another. */
  levels: number
  /** How many there are in all. */
  parts?: number
}

const isContainer = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)

/** Level by level, because recursion is what a deep value would break. */
export function fitsShape(value: unknown, { levels, parts = Infinity }: Shape): boolean {
  let containers = [value].filter(isContainer)
  for (let level = 1, seen = 0; containers.length > 0; level++) {
    seen += containers.length
    if (level > levels || seen > parts) return false
    containers = containers.flatMap((each): unknown[] => Object.values(each)).filter(isContainer)
  }
  return true
}
