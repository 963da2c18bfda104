export const MAX_ORDER_FILE_MEGABYTES = 10
export const MAX_ORDER_FILE_BYTES = MAX_ORDER_FILE_MEGABYTES * 2 ** 20

/** A buyer's proof of payment, and the two files of an invoice. */
export const ORDER_FILE_KINDS = ['receipt', 'pdf', 'xml'] as const
export type OrderFileKind = (typeof ORDER_FILE_KINDS)[number]

export interface OrderFile {
  id: string
  kind: OrderFileKind
  /** Its media type. */
  type: string
  at: string
  /** It holds the order's token, and is as private. */
  url: string
}
