/** Where each kind of emailed link is asked for. */
export const LINK_REQUESTS = {
  verify: {
    page: '/account/create',
    endpoint: '/api/shop/account/sign-up',
    title: 'account.create',
  },
  reset: {
    page: '/account/forgot-password',
    endpoint: '/api/users/forgot-password',
    title: 'account.forgot',
  },
} as const
