export const cartMessages = {} as const
