export const productMessages = {} as const
