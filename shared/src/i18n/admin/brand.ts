export const adminBrandMessages = {} as const
