import { normalizeCode } from '@vitrina/shared/sales/discount'
import { useState } from 'react'
import { readDraft, saveDraftValue } from '~/shop/store/checkout-draft'

export type DiscountCode = {
  typed: string
  /** What the shop is asked to price with. Empty for none. */
  code: string
  /** Whether the field holds something other than `code`. */
  isEdited: boolean
  /** Why the shop turned the code away with the order, after pricing with it. */
  refusal?: string
  /** The code that it turned away. */
  refused?: string
  /** The automatic promotions that the shop turned away with the order. */
  without?: string[]
  doWithout: (promotions: string[]) => void
  type: (text: string) => void
  apply: () => void
  remove: (refusal?: string) => void
}

export function useDiscountCode(): DiscountCode {
  const [code, setCode] = useState(() => readDraft().discountCode ?? '')
  const [typed, type] = useState(code)
  const [turnedAway, setTurnedAway] = useState<Pick<DiscountCode, 'refusal' | 'refused'>>()

  const [without, doWithout] = useState<string[]>()

  function change(next: string, reason?: string): void {
    type(next)
    setCode(next)
    setTurnedAway(reason ? { refusal: reason, refused: code } : undefined)
    saveDraftValue('discountCode', next)
  }

  return {
    ...{ typed, code, type, without, doWithout, ...turnedAway },
    isEdited: normalizeCode(typed) !== code,
    apply: () => change(normalizeCode(typed)),
    remove: (reason) => change('', reason),
  }
}
