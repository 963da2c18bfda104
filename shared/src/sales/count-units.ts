import { sum } from '../platform/sum'

export function countUnits(lines: { quantity: number }[]): number {
  return sum(lines.map((line) => line.quantity))
}
