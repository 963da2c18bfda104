export const MAX_LINE_QUANTITY = 99
export const MAX_CART_LINES = 100

/** What one email, or one IP address, may hold unpaid. Many people share an address, so it gets more. */
export const UNPAID_LIMITS = {
  email: { orders: 5, units: 100 },
  address: { orders: 10, units: 200 },
}
