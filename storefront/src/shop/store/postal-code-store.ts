import { createLocalStore } from '~/lib/local-store'

/** As it was last typed, whole or not. The product page, the cart and checkout share it. */
export const postalCodeStore = createLocalStore({
  key: 'vitrina.postal-code',
  empty: '',
  parse: (stored) => (typeof stored === 'string' ? stored : ''),
})
