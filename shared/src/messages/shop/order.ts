export const orderMessages = {} as const
