export const UNREADABLE = 65
export const TOO_MUCH_AT_ONCE = 66
