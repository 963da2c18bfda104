import { normalizeCode } from '@vitrina/shared/discounts/discount'
import { useState } from 'react'
import type { DiscountCode } from '~/features/checkout/use-discount-code'

/** Unlike checkout's, it isn't remembered: the next sale is someone else's. */
export function useSaleCode(): DiscountCode {
  const [state, setState] = useState<Pick<DiscountCode, 'typed' | 'code' | 'refusal'>>({
    typed: '',
    code: '',
  })
  const code = normalizeCode(state.typed)
  return {
    ...state,
    isEdited: code !== state.code,
    type: (typed) => setState({ ...state, typed }),
    apply: () => setState({ typed: code, code }),
    remove: (refusal) => setState({ typed: '', code: '', refusal }),
  }
}
