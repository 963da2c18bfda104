/** How long a sign-in lasts from its last refresh. */
export const SIGN_IN_SECONDS = 7 * 24 * 60 * 60
