import type { CartLine } from './order-schemas'

export const RETURN_REASONS = ['size', 'mind', 'defect', 'wrong', 'other'] as const
export type ReturnReason = (typeof RETURN_REASONS)[number]

export const RETURN_KINDS = ['exchange', 'return'] as const

/** `done`: staff have since taken goods off the order. */
export const RETURN_STATES = ['open', 'accepted', 'declined', 'done'] as const
export type ReturnState = (typeof RETURN_STATES)[number]

export const ACTIVE_RETURN_STATES: readonly ReturnState[] = ['open', 'accepted']

export interface NamedUnits extends CartLine {
  name: string
  variantName: string
}

export function describeUnits({
  quantity,
  name,
  variantName,
}: Pick<NamedUnits, 'quantity' | 'name'> & { variantName?: string | null }): string {
  return `${quantity} × ${name}${variantName ? ` (${variantName})` : ''}`
}

export interface ChangedLine extends NamedUnits {
  /** What was paid for these units, or what they cost. */
  total: number
}

/** What left an order and what came, at one time. */
export interface OrderChange {
  at: string
  removed: (ChangedLine & { reason: ReturnReason | null })[]
  added: ChangedLine[]
  /** Both are below 0 where they fell. */
  shippingDifference: number
  difference: number
}

export interface StaffOrderChange extends OrderChange {
  removed: (OrderChange['removed'][number] & { restock: boolean })[]
  by: string | null
  note: string | null
}

/** What a buyer asks for. Nothing moves until staff change the order. */
export interface ReturnRequest {
  at: string
  kind: (typeof RETURN_KINDS)[number]
  state: ReturnState
  lines: NamedUnits[]
  reason: ReturnReason
  message: string | null
  /** What staff wrote back. */
  answer: string | null
}

export function isActiveReturn(request?: { state: ReturnState } | null): boolean {
  return Boolean(request && ACTIVE_RETURN_STATES.includes(request.state))
}

/** Each variant once. A change can leave one on two lines, at two prices. */
export function byVariant<Line extends CartLine>(lines: Line[]): Line[] {
  const merged = new Map<string, Line>()
  for (const line of lines) {
    const first = merged.get(line.variantId)
    merged.set(
      line.variantId,
      first ? { ...first, quantity: first.quantity + line.quantity } : line,
    )
  }
  return [...merged.values()]
}

export function quantityOf(lines: CartLine[], variantId: string): number {
  return byVariant(lines).find((line) => line.variantId === variantId)?.quantity ?? 0
}
