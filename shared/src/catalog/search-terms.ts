/** Whatever is typed beyond this is not searched for. */
export const MAX_QUERY_LENGTH = 120
