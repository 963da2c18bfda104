export const adminProductsMessages = {} as const
