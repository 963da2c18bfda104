import { usePageQuery } from '~/lib/page-query'
import { cartLines } from '~/shop/store/cart-store'
import { forgetDraftValue, readDraft, saveDraftValue } from '~/shop/store/checkout-draft'

// A shopper who leaves checkout for an account goes back to it. The pages pass that on in their
// address. An emailed link doesn't, because the purchase is only in the browser that asked for it.

export const fromCheckout = (path: string): string => `${path}?next=checkout`

export function useIsFromCheckout(): boolean {
  return usePageQuery().get('next') === 'checkout'
}

/** Gives another account page's address, which leads back to checkout if this one does. */
export function useOnwardPath(): (path: string) => string {
  const isFromCheckout = useIsFromCheckout()
  return (path) => (isFromCheckout ? fromCheckout(path) : path)
}

export const awaitLink = (): void => saveDraftValue('awaitsLink', 'yes')

export const stopAwaitingLink = (): void => forgetDraftValue('awaitsLink')

export function checkoutAwaitsLink(): boolean {
  return readDraft().awaitsLink === 'yes' && cartLines().length > 0
}
