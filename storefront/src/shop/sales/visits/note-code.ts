import { CODE_PARAMETER, MAX_CODE_LENGTH } from '@vitrina/shared/sales/discount'
import { PRIVATE_PAGE } from '~/lib/private-page'
import { DRAFT_KEY } from '~/shop/store/checkout-draft'

export const CODE_RULES = {
  key: DRAFT_KEY,
  parameter: CODE_PARAMETER,
  maxLength: MAX_CODE_LENGTH,
  privatePage: PRIVATE_PAGE.source,
}

/** Puts a link's discount code in checkout's draft. Like `noteVisit`, it is an inline script. */
export function noteCode(rules: typeof CODE_RULES): void {
  try {
    // eslint-disable-next-line no-restricted-syntax -- only a browser runs this
    const code = new URLSearchParams(location.search).get(rules.parameter)?.replace(/\s/g, '')
    if (!code || new RegExp(rules.privatePage, 'i').test(location.pathname)) return
    const draft = JSON.parse(localStorage.getItem(rules.key) ?? '{}')
    const discountCode = code.toUpperCase().slice(0, rules.maxLength)
    localStorage.setItem(rules.key, JSON.stringify({ ...draft, discountCode, isCodeNew: 'yes' }))
  } catch {
    // Without storage, the code must be typed.
  }
}
