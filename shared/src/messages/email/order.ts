export const orderEmailMessages = {} as const
