export const adminSaleMessages = {} as const
