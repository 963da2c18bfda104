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
  type: (text: string) => void
  apply: () => void
  remove: (refusal?: string) => void
}

export function useDiscountCode(): DiscountCode {
  const [code, setCode] = useState(() => readDraft().discountCode ?? '')
  const [typed, type] = useState(code)
  const [refusal, setRefusal] = useState<string>()

  function change(next: string, reason?: string): void {
    type(next)
    setCode(next)
    setRefusal(reason)
    saveDraftValue('discountCode', next)
  }

  return {
    ...{ typed, code, refusal, type },
    isEdited: normalizeCode(typed) !== code,
    apply: () => change(normalizeCode(typed)),
    remove: (reason) => change('', reason),
  }
}
