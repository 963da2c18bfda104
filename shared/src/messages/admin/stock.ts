export const adminStockMessages = {} as const
