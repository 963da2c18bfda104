/** Pages that show something personal, or whose address holds a token. It reads a lower-case path. */
export const PRIVATE_PAGE = /^(\/(es|en))?\/(admin|cms|orders|account|emails|preview)(?![a-z])/
